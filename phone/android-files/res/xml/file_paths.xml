<?xml version="1.0" encoding="utf-8"?>
<paths>
    <!-- All that the share sheet may hand to another app. -->
    <cache-path name="shared" path="shared/" />
</paths>
