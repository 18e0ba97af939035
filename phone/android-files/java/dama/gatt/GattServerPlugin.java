package dama.gatt;

import android.Manifest;
import android.os.Build;
import android.util.Base64;
import com.getcapacitor.JSObject;
import com.getcapacitor.PermissionState;
import com.getcapacitor.Plugin;
import com.getcapacitor.PluginCall;
import com.getcapacitor.PluginMethod;
import com.getcapacitor.annotation.CapacitorPlugin;
import com.getcapacitor.annotation.Permission;
import com.getcapacitor.annotation.PermissionCallback;
import java.util.UUID;

/**
 * Lets the page be a Bluetooth LE peripheral. `web/src/core/platform/native-advertiser.ts` has the interface.
 * Everything runs on Capacitor's thread for plugins, so nothing is locked.
 */
@CapacitorPlugin(
    name = "GattServer",
    permissions = {
        @Permission(alias = "bluetooth", strings = { Manifest.permission.BLUETOOTH_ADVERTISE, Manifest.permission.BLUETOOTH_CONNECT })
    }
)
public class GattServerPlugin extends Plugin implements Peripheral.Listener {

    private Peripheral peripheral;
    /** The call to `start` that is still to be answered. */
    private PluginCall starting;

    @PluginMethod
    public void start(PluginCall call) {
        close("stopped");
        starting = call;
        if (isPermitted()) open(call);
        else requestPermissionForAlias("bluetooth", call, "onPermissionAnswer");
    }

    @PluginMethod
    public void stop(PluginCall call) {
        close("stopped");
        call.resolve();
    }

    @PluginMethod
    public void notifySubscribers(PluginCall call) {
        if (peripheral != null) peripheral.notifySubscribers();
        call.resolve();
    }

    @PluginMethod
    public void respond(PluginCall call) {
        String value = call.getString("value");
        if (peripheral != null) peripheral.respond(call.getInt("id", 0), value == null ? null : Base64.decode(value, Base64.DEFAULT));
        call.resolve();
    }

    @PermissionCallback
    private void onPermissionAnswer(PluginCall call) {
        execute(() -> {
            if (call == null || call != starting) return;
            if (isPermitted()) open(call);
            else close("denied");
        });
    }

    @Override
    protected void handleOnDestroy() {
        execute(() -> close("stopped"));
    }

    @Override
    public void onAdvertising() {
        if (starting != null) starting.resolve();
        starting = null;
    }

    @Override
    public boolean onAccess(int id, String device, int offset, int mtu, byte[] packet) {
        // A page that has been reloaded is not listening yet.
        if (!hasListeners("access")) return false;
        JSObject access = new JSObject().put("id", id).put("device", device).put("offset", offset).put("mtu", mtu);
        if (packet != null) access.put("packet", Base64.encodeToString(packet, Base64.NO_WRAP));
        notifyListeners("access", access);
        return true;
    }

    @Override
    public void onFailure(String code) {
        if (starting == null) notifyListeners("stopped", new JSObject().put("code", code));
        close(code);
    }

    /** Before Android 12, the manifest's permissions are enough. */
    private boolean isPermitted() {
        return Build.VERSION.SDK_INT < Build.VERSION_CODES.S || getPermissionState("bluetooth") == PermissionState.GRANTED;
    }

    private void open(PluginCall call) {
        peripheral = new Peripheral(getContext(), this::execute, this);
        peripheral.open(
            UUID.fromString(call.getString("service")),
            UUID.fromString(call.getString("packets")),
            UUID.fromString(call.getString("notifications")),
            Base64.decode(call.getString("serviceData", ""), Base64.DEFAULT)
        );
    }

    private void close(String code) {
        if (starting != null) starting.reject("Could not advertise: " + code, code);
        starting = null;
        if (peripheral != null) peripheral.close();
        peripheral = null;
    }
}
