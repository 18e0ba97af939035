<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/walnut" />
    <foreground>
        <!-- A launcher shows the middle two thirds. -->
        <inset android:drawable="@mipmap/ic_launcher_picture" android:inset="16%" />
    </foreground>
</adaptive-icon>
