# The first process of the virtual machine.
/bin/busybox --install -s /bin
export PATH=/bin HOME=/tmp LD_LIBRARY_PATH=/lib64
mkdir -p /dev /etc /proc /sys /tmp /run/dbus /var/lib/bluetooth
ln -s /run /var/run
mount -t devtmpfs none /dev
mount -t proc none /proc
mount -t sysfs none /sys
ifconfig lo up
for module in /modules/*; do insmod "$module"; done

echo 'root:x:0:0::/tmp:/bin/sh' >/etc/passwd
tr -d - </proc/sys/kernel/random/uuid >/etc/machine-id
cat >/etc/system-bus.xml <<XML
<busconfig>
  <type>system</type>
  <listen>unix:path=/run/dbus/system_bus_socket</listen>
  <policy context="default">
    <allow own="*"/>
    <allow send_destination="*"/>
    <allow receive_sender="*"/>
  </policy>
</busconfig>
XML
dbus-daemon --fork --config-file=/etc/system-bus.xml
# Two controllers for Low Energy alone, which hear each other.
btvirt -L -l2 >/tmp/btvirt.log 2>&1 &
bluetoothd --nodetach >/tmp/bluetoothd.log 2>&1 &

adapters() {
  dbus-send --system --print-reply --dest=org.bluez / org.freedesktop.DBus.ObjectManager.GetManagedObjects 2>/dev/null |
    grep -c '"org.bluez.Adapter1"'
}
for _ in $(seq 300); do
  [ "$(adapters)" = 2 ] && break
  sleep 0.2
done

if two_adapters; then echo 'bluetooth: passed'; else tail -n 30 /tmp/*.log; fi
poweroff -f
