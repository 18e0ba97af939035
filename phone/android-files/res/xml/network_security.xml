<?xml version="1.0" encoding="utf-8"?>
<network-security-config>
    <!-- A developer's own server, through adb reverse. All else needs TLS. -->
    <domain-config cleartextTrafficPermitted="true">
        <domain includeSubdomains="false">127.0.0.1</domain>
    </domain-config>
</network-security-config>
