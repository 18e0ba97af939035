import { appSystem } from './app';
import type { Advertiser, Scanner } from './radio';

/** The phone app joins games on both systems, and hosts them on Android. A browser has neither. */
export const appBluetooth: { scanner?: () => Promise<Scanner>; advertiser?: () => Promise<Advertiser> } = {};

if (appSystem) appBluetooth.scanner = async () => (await import('./native-scanner')).scanner;
if (appSystem === 'android') appBluetooth.advertiser = async () => (await import('./native-advertiser')).advertiser;
