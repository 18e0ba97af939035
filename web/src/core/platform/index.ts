// All that differs between a browser and a phone app. The rest of the app reaches it only through this file.
export { app, appSystem, loadApp } from './app';
export { appBluetooth } from './bluetooth';
export { readClipboard, writeClipboard } from './clipboard';
export { downloadFile } from './files';
export { checkHost, host } from './host';
export type { AppLink, Shared } from './native';
export { isPersistent, requestPersistence } from './persistence';
export { isLoopback, linkTo, serverUrl, socketUrl } from './server';
export { canShare, canShareFiles, shareFile, shareLink } from './share';
export { vibrate } from './vibration';
export { keepAwake } from './wake-lock';
export { NOTIFICATIONS, PACKETS, RadioError, SERVICE, type Access, type Advertiser, type Link, type Packet, type RemoteHost } from './radio';
