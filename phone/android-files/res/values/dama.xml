<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="table">#F1E6D3</color>
    <color name="walnut">#4A2F1C</color>
</resources>
