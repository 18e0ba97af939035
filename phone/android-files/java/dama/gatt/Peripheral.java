package dama.gatt;

import static android.bluetooth.BluetoothGatt.GATT_FAILURE;
import static android.bluetooth.BluetoothGatt.GATT_REQUEST_NOT_SUPPORTED;
import static android.bluetooth.BluetoothGatt.GATT_SUCCESS;

import android.annotation.SuppressLint;
import android.bluetooth.BluetoothAdapter;
import android.bluetooth.BluetoothDevice;
import android.bluetooth.BluetoothGattCharacteristic;
import android.bluetooth.BluetoothGattDescriptor;
import android.bluetooth.BluetoothGattServer;
import android.bluetooth.BluetoothGattServerCallback;
import android.bluetooth.BluetoothGattService;
import android.bluetooth.BluetoothManager;
import android.bluetooth.BluetoothProfile;
import android.bluetooth.le.AdvertiseCallback;
import android.bluetooth.le.AdvertiseData;
import android.bluetooth.le.AdvertiseSettings;
import android.bluetooth.le.BluetoothLeAdvertiser;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.os.ParcelUuid;
import android.util.Log;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Executor;

/**
 * Advertises one service, from `open` to `close`. It has a characteristic whose reads and writes the listener answers,
 * for each device apart, and one that only notifies. Call it on the executor's thread.
 */
@SuppressLint("MissingPermission")
final class Peripheral {

    interface Listener {
        void onAdvertising();

        /** A write, or with a null packet a read. Returns whether `respond` will be called. */
        boolean onAccess(int id, String device, int offset, int mtu, byte[] packet);

        /** The code is `absent`, `off`, `denied` or `failed`. The listener must then call `close`. */
        void onFailure(String code);
    }

    private static final UUID CLIENT_CONFIGURATION = UUID.fromString("00002902-0000-1000-8000-00805f9b34fb");
    private static final int DEFAULT_MTU = 23;
    /** Some versions of Android send no response at all for a null value. */
    private static final byte[] EMPTY = {};

    /** Shared by all instances, so that a late answer cannot be taken for that to a later request. */
    private static int lastId;

    private static final class Request {

        final BluetoothDevice device;
        final int requestId;
        final int offset;

        Request(BluetoothDevice device, int requestId, int offset) {
            this.device = device;
            this.requestId = requestId;
            this.offset = offset;
        }
    }

    private final Context context;
    private final Executor executor;
    private final Listener listener;
    private final Map<Integer, Request> unanswered = new HashMap<>();
    private final Map<BluetoothDevice, Integer> mtus = new HashMap<>();
    private final Set<BluetoothDevice> subscribers = new HashSet<>();
    private final Set<BluetoothDevice> toNotify = new LinkedHashSet<>();
    /** Android takes one notification at a time. */
    private BluetoothDevice notifying;

    private BluetoothGattServer server;
    private BluetoothLeAdvertiser advertiser;
    private BluetoothGattCharacteristic notifications;
    private Runnable advertise;
    private boolean watchingAdapter;
    private boolean closed;

    Peripheral(Context context, Executor executor, Listener listener) {
        this.context = context;
        this.executor = executor;
        this.listener = listener;
    }

    void open(UUID service, UUID packets, UUID notifier, byte[] serviceData) {
        post(() -> {
            BluetoothManager manager = context.getSystemService(BluetoothManager.class);
            BluetoothAdapter adapter = manager == null ? null : manager.getAdapter();
            if (adapter == null || !adapter.isEnabled()) {
                listener.onFailure(adapter == null ? "absent" : "off");
                return;
            }
            context.registerReceiver(adapterWatcher, new IntentFilter(BluetoothAdapter.ACTION_STATE_CHANGED));
            watchingAdapter = true;
            advertiser = adapter.getBluetoothLeAdvertiser();
            server = advertiser == null ? null : manager.openGattServer(context, serverCallback);
            advertise = () -> advertise(new ParcelUuid(service), serviceData);
            if (server == null || !server.addService(describe(service, packets, notifier))) listener.onFailure("failed");
        });
    }

    /** A null value fails the request. */
    void respond(int id, byte[] value) {
        post(() -> {
            Request request = unanswered.remove(id);
            if (request != null) send(request, value == null ? GATT_FAILURE : GATT_SUCCESS, value == null ? EMPTY : value);
        });
    }

    void notifySubscribers() {
        post(() -> {
            toNotify.addAll(subscribers);
            notifyNext();
        });
    }

    void close() {
        closed = true;
        if (watchingAdapter) context.unregisterReceiver(adapterWatcher);
        if (server == null) return;
        // Each of these may throw once the adapter is off.
        for (Request request : unanswered.values()) attempt(() -> send(request, GATT_FAILURE, EMPTY));
        attempt(() -> advertiser.stopAdvertising(advertiseCallback));
        attempt(server::close);
    }

    private static void attempt(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException error) {
            Log.w("GattServer", error);
        }
    }

    /** Android calls back on threads of its own, and may do so after `close`. */
    private void post(Runnable task) {
        executor.execute(() -> {
            try {
                if (!closed) task.run();
            } catch (RuntimeException error) {
                Log.w("GattServer", error);
                listener.onFailure(error instanceof SecurityException ? "denied" : "failed");
            }
        });
    }

    private BluetoothGattService describe(UUID uuid, UUID packets, UUID notifier) {
        BluetoothGattService service = new BluetoothGattService(uuid, BluetoothGattService.SERVICE_TYPE_PRIMARY);
        service.addCharacteristic(
            new BluetoothGattCharacteristic(
                packets,
                BluetoothGattCharacteristic.PROPERTY_READ | BluetoothGattCharacteristic.PROPERTY_WRITE,
                BluetoothGattCharacteristic.PERMISSION_READ | BluetoothGattCharacteristic.PERMISSION_WRITE
            )
        );
        notifications = new BluetoothGattCharacteristic(notifier, BluetoothGattCharacteristic.PROPERTY_NOTIFY, 0);
        notifications.addDescriptor(
            new BluetoothGattDescriptor(CLIENT_CONFIGURATION, BluetoothGattDescriptor.PERMISSION_READ | BluetoothGattDescriptor.PERMISSION_WRITE)
        );
        service.addCharacteristic(notifications);
        return service;
    }

    private void advertise(ParcelUuid service, byte[] serviceData) {
        advertiser.startAdvertising(
            new AdvertiseSettings.Builder().setAdvertiseMode(AdvertiseSettings.ADVERTISE_MODE_BALANCED).setConnectable(true).build(),
            new AdvertiseData.Builder().addServiceUuid(service).build(),
            new AdvertiseData.Builder().addServiceData(service, serviceData).build(),
            advertiseCallback
        );
    }

    private void send(Request request, int status, byte[] value) {
        server.sendResponse(request.device, request.requestId, status, request.offset, value);
    }

    private void pass(Request request, byte[] packet) {
        int id = ++lastId;
        int mtu = mtus.getOrDefault(request.device, DEFAULT_MTU);
        if (listener.onAccess(id, request.device.getAddress(), request.offset, mtu, packet)) unanswered.put(id, request);
        else send(request, GATT_FAILURE, EMPTY);
    }

    /** The deprecated form is the one that every version has. It is unsafe only if the value changes. */
    @SuppressWarnings("deprecation")
    private void notifyNext() {
        while (notifying == null && !toNotify.isEmpty()) {
            BluetoothDevice device = toNotify.iterator().next();
            toNotify.remove(device);
            notifications.setValue(new byte[] { 0 });
            if (subscribers.contains(device) && server.notifyCharacteristicChanged(device, notifications, false)) notifying = device;
        }
    }

    private void endNotification(BluetoothDevice device) {
        if (device.equals(notifying)) notifying = null;
        notifyNext();
    }

    private final BroadcastReceiver adapterWatcher = new BroadcastReceiver() {
        @Override
        public void onReceive(Context ignored, Intent intent) {
            int state = intent.getIntExtra(BluetoothAdapter.EXTRA_STATE, BluetoothAdapter.ERROR);
            if (state == BluetoothAdapter.STATE_TURNING_OFF || state == BluetoothAdapter.STATE_OFF) post(() -> listener.onFailure("off"));
        }
    };

    private final AdvertiseCallback advertiseCallback = new AdvertiseCallback() {
        @Override
        public void onStartSuccess(AdvertiseSettings settings) {
            post(listener::onAdvertising);
        }

        @Override
        public void onStartFailure(int errorCode) {
            post(() -> listener.onFailure("failed"));
        }
    };

    private final BluetoothGattServerCallback serverCallback = new BluetoothGattServerCallback() {
        @Override
        public void onServiceAdded(int status, BluetoothGattService service) {
            post(() -> {
                if (status == GATT_SUCCESS) advertise.run();
                else listener.onFailure("failed");
            });
        }

        @Override
        public void onConnectionStateChange(BluetoothDevice device, int status, int newState) {
            if (newState != BluetoothProfile.STATE_DISCONNECTED) return;
            post(() -> {
                mtus.remove(device);
                subscribers.remove(device);
                unanswered.values().removeIf((request) -> request.device.equals(device));
                endNotification(device);
            });
        }

        @Override
        public void onMtuChanged(BluetoothDevice device, int mtu) {
            post(() -> mtus.put(device, mtu));
        }

        @Override
        public void onNotificationSent(BluetoothDevice device, int status) {
            post(() -> endNotification(device));
        }

        @Override
        public void onCharacteristicReadRequest(BluetoothDevice device, int requestId, int offset, BluetoothGattCharacteristic target) {
            post(() -> pass(new Request(device, requestId, offset), null));
        }

        @Override
        public void onCharacteristicWriteRequest(
            BluetoothDevice device,
            int requestId,
            BluetoothGattCharacteristic target,
            boolean preparedWrite,
            boolean responseNeeded,
            int offset,
            byte[] value
        ) {
            if (!responseNeeded) return;
            post(() -> {
                Request request = new Request(device, requestId, offset);
                if (preparedWrite) send(request, GATT_REQUEST_NOT_SUPPORTED, EMPTY);
                else pass(request, value == null ? EMPTY : value);
            });
        }

        @Override
        public void onExecuteWrite(BluetoothDevice device, int requestId, boolean execute) {
            post(() -> send(new Request(device, requestId, 0), execute ? GATT_REQUEST_NOT_SUPPORTED : GATT_SUCCESS, EMPTY));
        }

        @Override
        public void onDescriptorReadRequest(BluetoothDevice device, int requestId, int offset, BluetoothGattDescriptor target) {
            post(() -> {
                byte[] value = subscribers.contains(device)
                    ? BluetoothGattDescriptor.ENABLE_NOTIFICATION_VALUE
                    : BluetoothGattDescriptor.DISABLE_NOTIFICATION_VALUE;
                send(new Request(device, requestId, offset), GATT_SUCCESS, value);
            });
        }

        @Override
        public void onDescriptorWriteRequest(
            BluetoothDevice device,
            int requestId,
            BluetoothGattDescriptor target,
            boolean preparedWrite,
            boolean responseNeeded,
            int offset,
            byte[] value
        ) {
            post(() -> {
                if (!preparedWrite && Arrays.equals(value, BluetoothGattDescriptor.ENABLE_NOTIFICATION_VALUE)) subscribers.add(device);
                else subscribers.remove(device);
                if (responseNeeded) send(new Request(device, requestId, offset), preparedWrite ? GATT_REQUEST_NOT_SUPPORTED : GATT_SUCCESS, EMPTY);
            });
        }
    };
}
