// A host, reached through the browser's own Bluetooth.
import { RadioError, type RemoteHost } from '../../core/platform';
import { NearbyError } from './errors';

const SERVICE = 'da3a0001-7c1e-4b69-9d52-6e8f0b4a21c7';
const PACKETS = 'da3a0002-7c1e-4b69-9d52-6e8f0b4a21c7';
const NOTIFICATIONS = 'da3a0003-7c1e-4b69-9d52-6e8f0b4a21c7';

export const hasWebBluetooth = (): boolean => 'bluetooth' in navigator;

function remoteHost({ gatt }: BluetoothDevice): RemoteHost {
  return {
    async connect(onNotification, signal) {
      if (!gatt) throw new RadioError('noPermission');
      const service = await (await gatt.connect()).getPrimaryService(SERVICE);
      const notifications = await service.getCharacteristic(NOTIFICATIONS);
      notifications.addEventListener('characteristicvaluechanged', onNotification, { signal });
      await notifications.startNotifications();
      const packets = await service.getCharacteristic(PACKETS);
      return {
        write: (packet) => packets.writeValueWithResponse(packet),
        read: () => packets.readValue().then(({ buffer, byteOffset, byteLength }) => Uint8Array.from(new Uint8Array(buffer, byteOffset, byteLength))),
      };
    },
    disconnect: async () => gatt?.disconnect(),
  };
}

/** Opens the browser's list of nearby games. Call it straight from a tap. */
export async function chooseHost(): Promise<RemoteHost> {
  try {
    return remoteHost(await navigator.bluetooth.requestDevice({ filters: [{ services: [SERVICE] }] }));
  } catch (error) {
    // `NotFoundError` stands for a closed list, a missing adapter and a refused permission alike.
    const refused = !(error instanceof DOMException) || error.name !== 'NotFoundError' || /denied|disabled/i.test(error.message);
    if (refused) throw new NearbyError('browserRefused');
    throw new NearbyError((await navigator.bluetooth.getAvailability()) ? 'noneChosen' : 'noAdapter');
  }
}
