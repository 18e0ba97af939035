// Turns Capacitor's template into Dama's iOS project.
import { cpSync, existsSync, globSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import plist from 'plist';
import xcode from 'xcode';
import { ensure, patch, read, readJson, writeJson } from './files.js';

const APP = 'ios/App/App';
const ASSETS = `${APP}/Assets.xcassets`;
const PROJECT = 'ios/App/App.xcodeproj/project.pbxproj';
const RESOURCES = { 'InfoPlist.xcstrings': 'text.json.xcstrings', 'PrivacyInfo.xcprivacy': 'text.xml' };
const ASSET_INFO = { author: 'xcode', version: 1 };

/** Why the app asks for each permission, by language. */
const USAGE = readJson(new URL('../ios-files/usage.json', import.meta.url));
const LANGUAGES = [...new Set(Object.values(USAGE).flatMap(Object.keys))];

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function writeInfo(appId) {
  const { UILaunchStoryboardName: _storyboard, ...info } = plist.parse(read(`${APP}/Info.plist`));
  const added = {
    ...mapValues(USAGE, ({ en }) => en),
    CFBundleLocalizations: LANGUAGES,
    CFBundleURLTypes: [{ CFBundleURLName: appId, CFBundleURLSchemes: ['dama'] }],
    UILaunchScreen: { UIColorName: 'Table', UIImageName: 'Splash' },
  };
  writeFileSync(`${APP}/Info.plist`, plist.build({ ...info, ...added }));
  const strings = mapValues(USAGE, (texts) => ({
    extractionState: 'manual',
    localizations: mapValues(texts, (value) => ({ stringUnit: { state: 'translated', value } })),
  }));
  writeJson(`${APP}/InfoPlist.xcstrings`, { sourceLanguage: 'en', strings, version: '1.0' });
  // The Filesystem plugin requires this declaration.
  const reason = { NSPrivacyAccessedAPIType: 'NSPrivacyAccessedAPICategoryFileTimestamp', NSPrivacyAccessedAPITypeReasons: ['C617.1'] };
  writeFileSync(`${APP}/PrivacyInfo.xcprivacy`, plist.build({ NSPrivacyTracking: false, NSPrivacyAccessedAPITypes: [reason] }));
}

function writePictures() {
  cpSync('icons/icon-1024.png', `${ASSETS}/AppIcon.appiconset/AppIcon-512@2x.png`);
  for (const picture of globSync(`${ASSETS}/Splash.imageset/*.png`)) rmSync(picture);
  cpSync('icons/round-512.png', `${ASSETS}/Splash.imageset/splash.png`);
  writeJson(`${ASSETS}/Splash.imageset/Contents.json`, { images: [{ idiom: 'universal', filename: 'splash.png', scale: '3x' }], info: ASSET_INFO });
  const color = (red, green, blue) => ({ idiom: 'universal', color: { 'color-space': 'srgb', components: { red, green, blue, alpha: '1.000' } } });
  const colors = [color('0xF1', '0xE6', '0xD3'), { ...color('0x1F', '0x17', '0x12'), appearances: [{ appearance: 'luminosity', value: 'dark' }] }];
  mkdirSync(`${ASSETS}/Table.colorset`);
  writeJson(`${ASSETS}/Table.colorset/Contents.json`, { colors, info: ASSET_INFO });
}

function addResources() {
  const project = xcode.project(PROJECT).parseSync();
  for (const [name, lastKnownFileType] of Object.entries(RESOURCES)) {
    const file = project.addFile(name, project.findPBXGroupKey({ path: 'App' }), { lastKnownFileType });
    Object.assign(file, { uuid: project.generateUuid(), group: 'Resources' });
    project.addToPbxBuildFileSection(file);
    project.addToPbxResourcesBuildPhase(file);
  }
  for (const language of LANGUAGES) project.addKnownRegion(language);
  writeFileSync(PROJECT, project.writeSync({ omitEmptyValues: true }));
}

export function patchIos({ appId, version, build }) {
  writeInfo(appId);
  writePictures();
  patch(
    PROJECT,
    ['MARKETING_VERSION = 1.0;', `MARKETING_VERSION = ${version};`, 2],
    ['CURRENT_PROJECT_VERSION = 1;', `CURRENT_PROJECT_VERSION = ${build};`, 2],
  );
  addResources();
}

/** What can be known without Xcode: the files parse, what they name exists, and the plugins are linked. */
export function checkIos({ plugins }) {
  const info = plist.parse(read(`${APP}/Info.plist`));
  for (const key of [...Object.keys(USAGE), 'CFBundleURLTypes', 'CFBundleIdentifier']) ensure(info[key], `Info.plist lacks ${key}`);
  const resources = xcode.project(PROJECT).parseSync().pbxResourcesBuildPhaseObj().files;
  for (const name of Object.keys(RESOURCES)) {
    ensure(existsSync(`${APP}/${name}`) && resources.some(({ comment }) => comment.startsWith(name)), `The iOS project lacks ${name}`);
  }
  ensure(!read(PROJECT).includes('undefined'), `${PROJECT} has an undefined value`);
  for (const list of globSync(`${ASSETS}/*/Contents.json`)) {
    const named = (readJson(list).images ?? []).map(({ filename }) => filename).sort();
    ensure(String(named) === String(globSync('*.png', { cwd: dirname(list) }).sort()), `${list} does not list the pictures beside it`);
  }
  const linked = read('ios/App/CapApp-SPM/Package.swift');
  for (const plugin of plugins) ensure(linked.includes(`node_modules/${plugin}"`), `The iOS project lacks ${plugin}`);
  ensure(read(`${APP}/public/index.html`) === read('www/index.html'), 'The iOS project lacks the web app');
}
