// A host, reached through the browser's own Bluetooth.
import { NOTIFICATIONS, PACKETS, RadioError, SERVICE, type RemoteHost } from '../../core/platform';
import { NearbyError } from './errors';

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
