// Turns Capacitor's template into Dama's Android project.
import { DOMParser } from '@xmldom/xmldom';
import { cpSync, globSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { ensure, patch, read, readJson } from './files.js';

const MAIN = 'android/app/src/main';
const RES = `${MAIN}/res`;

const LINKS = `
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="dama" android:host="open" />
            </intent-filter>
        </activity>`;

const APPLICATION = `android:allowBackup="false"
        android:dataExtractionRules="@xml/data_extraction"
        android:networkSecurityConfig="@xml/network_security"`;

const ACTIVITY = `extends BridgeActivity {

    @Override
    protected void onCreate(android.os.Bundle state) {
        registerPlugin(dama.gatt.GattServerPlugin.class);
        super.onCreate(state);
    }
}`;

const SPLASH = `<item name="windowSplashScreenBackground">@color/table</item>
        <item name="windowSplashScreenAnimatedIcon">@mipmap/ic_launcher</item>
        <item name="postSplashScreenTheme">@style/AppTheme.NoActionBar</item>`;

export function patchAndroid({ appId, version, build }) {
  for (const picture of globSync(`${RES}/*/{splash,ic_launcher}*`)) rmSync(picture);
  for (const folder of ['java', 'res']) cpSync(`android-files/${folder}`, `${MAIN}/${folder}`, { recursive: true });
  cpSync('icons/icon-192.png', `${RES}/mipmap-xxxhdpi/ic_launcher.png`);
  cpSync('icons/icon-512.png', `${RES}/mipmap-xxxhdpi/ic_launcher_picture.png`);
  patch(
    `${MAIN}/AndroidManifest.xml`,
    ['<manifest ', '<manifest xmlns:tools="http://schemas.android.com/tools" '],
    ['android:allowBackup="true"', APPLICATION],
    ['@mipmap/ic_launcher_round', '@mipmap/ic_launcher'],
    ['\n        </activity>', LINKS],
    ['</manifest>', `${read('android-files/permissions.xml')}</manifest>`],
  );
  patch(
    `${RES}/values/styles.xml`,
    ['<item name="android:background">@drawable/splash</item>', SPLASH],
    ['<item name="windowNoTitle">', '<item name="android:windowBackground">@color/table</item>\n        <item name="windowNoTitle">'],
  );
  patch(`${MAIN}/java/${appId.replaceAll('.', '/')}/MainActivity.java`, ['extends BridgeActivity {}', ACTIVITY]);
  patch('android/app/build.gradle', ['versionCode 1\n', `versionCode ${build}\n`], ['versionName "1.0"', `versionName "${version}"`]);
}

function parseXml(file) {
  const onError = (_level, message) => ensure(false, `${file}: ${message}`);
  return new DOMParser({ onError }).parseFromString(read(file), 'text/xml');
}

/** What can be known without the SDK: the XML is well formed, its resources exist, and the plugins are linked. */
export function checkAndroid({ plugins }) {
  const manifest = `${MAIN}/AndroidManifest.xml`;
  const xmlFiles = [manifest, ...globSync(`${RES}/*/*.xml`)];
  const defined = new Set([
    // Capacitor's library has these.
    ...['colorPrimary', 'colorPrimaryDark', 'colorAccent'].map((name) => `@color/${name}`),
    ...globSync(`${RES}/*/*`).map((file) => `@${basename(dirname(file)).split('-')[0]}/${basename(file).split('.')[0]}`),
    ...xmlFiles.flatMap((file) => [...parseXml(file).getElementsByTagName('*')].map((node) => `@${node.tagName}/${node.getAttribute('name')}`)),
  ]);
  for (const file of xmlFiles) {
    for (const [name] of read(file).matchAll(/@\w+\/[\w.]+/g)) ensure(defined.has(name), `${file} uses ${name}, which does not exist`);
  }

  const declared = [...parseXml(manifest).getElementsByTagName('uses-permission')].map((node) => node.getAttribute('android:name'));
  for (const [, name] of read(`${MAIN}/java/dama/gatt/GattServerPlugin.java`).matchAll(/Manifest\.permission\.(\w+)/g)) {
    ensure(declared.includes(`android.permission.${name}`), `The manifest lacks the permission ${name}`);
  }
  ensure(read(manifest).includes('android:supportsRtl="true"'), 'The manifest does not allow right-to-left layouts');
  const linked = readJson(`${MAIN}/assets/capacitor.plugins.json`).map(({ pkg }) => pkg);
  for (const plugin of plugins) ensure(linked.includes(plugin), `The Android project lacks ${plugin}`);
  ensure(read(`${MAIN}/assets/public/index.html`) === read('www/index.html'), 'The Android project lacks the web app');
}
