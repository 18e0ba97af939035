// Makes the native projects afresh, around a built web app. `docs/phone-app.md` has the options.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, globSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkAndroid, patchAndroid } from './android.js';
import { appPage } from './app-page.js';
import { ensure, read, readJson } from './files.js';
import { paintIcons } from './icons.js';
import { checkIos, patchIos } from './ios.js';

const SYSTEMS = { android: { patch: patchAndroid, check: checkAndroid }, ios: { patch: patchIos, check: checkIos } };
const OPTIONS = {
  bundle: { type: 'string', default: resolve(import.meta.dirname, '../../crates/server/bundle') },
  server: { type: 'string' },
  build: { type: 'string', default: '1' },
};

const remove = (path) => rmSync(path, { recursive: true, force: true });
const cap = (...args) => execFileSync(process.execPath, ['node_modules/@capacitor/cli/bin/capacitor', ...args], { stdio: 'inherit' });

/** The web app has each plugin's JavaScript and this package its native code, so the two must lock the same version. */
function findPlugins() {
  const [own, web] = ['package-lock.json', '../web/package-lock.json'].map((file) => readJson(file).packages);
  const names = Object.keys(web[''].dependencies).filter((name) => name.startsWith('@capacitor'));
  for (const name of names) {
    const [here, there] = [own, web].map((lock) => lock[`node_modules/${name}`]?.version);
    ensure(here === there, `${name} is ${there} in web/, and ${here ?? 'missing'} in phone/`);
  }
  return names.filter((name) => name !== '@capacitor/core');
}

function copyWebApp(bundle, server) {
  ensure(existsSync(`${bundle}/index.html`), `${bundle} is not a built web app`);
  ensure(globSync('assets/native-*.js', { cwd: bundle }).length > 0, `${bundle} is older than the phone app. Run "cargo xtask web"`);
  const page = appPage(read(`${bundle}/index.html`), server);
  remove('www');
  cpSync(bundle, 'www', { recursive: true });
  remove('www/sw.js');
  writeFileSync('www/index.html', page);
}

function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const systems = positionals.length > 0 ? positionals : Object.keys(SYSTEMS);
  for (const system of systems) ensure(Object.hasOwn(SYSTEMS, system), `The system must be android or ios, and not "${system}"`);
  ensure(/^[1-9]\d{0,8}$/.test(values.build), `The build must be a positive number, and not "${values.build}"`);
  const bundle = resolve(values.bundle);
  process.chdir(resolve(import.meta.dirname, '..'));
  ensure(existsSync('../web/node_modules'), 'Run "npm ci" in web/ first: it paints the icons');

  const version = /^version = "([\d.]+)/m.exec(read('../Cargo.toml'))?.[1];
  ensure(version, 'Cargo.toml names no version');
  const app = { appId: readJson('capacitor.config.json').appId, version, build: values.build, plugins: findPlugins() };
  copyWebApp(bundle, values.server);
  paintIcons();
  for (const system of systems) {
    remove(system);
    cap('add', system);
    SYSTEMS[system].patch(app);
    SYSTEMS[system].check(app);
    console.log(`Made and checked phone/${system}`);
  }
}

try {
  main();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
