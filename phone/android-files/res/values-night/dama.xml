<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="table">#1F1712</color>
</resources>
