import { defineConfig } from 'vitest/config';
import { browserCheck } from './tools/browser-check-plugin.ts';
import { fontLicences, LICENCES_FILE } from './tools/licences-plugin.ts';
import { messages } from './tools/messages-plugin.ts';
import { preloadRules } from './tools/preload-plugin.ts';
import { puzzles } from './tools/puzzles-plugin.ts';
import { serviceWorker } from './tools/service-worker-plugin.ts';

export default defineConfig({
  // Relative addresses and hash routes let the bundle run under any path of any static host.
  base: './',
  plugins: [messages(), puzzles(), browserCheck(), preloadRules(), fontLicences(), serviceWorker()],
  build: {
    // The oldest supported browsers. `src/app/browser-check` turns older ones away, and tsconfig's `lib` matches them.
    target: ['safari15.4', 'ios15.4', 'chrome108', 'firefox114'],
    // The Content-Security-Policy allows neither data: fonts nor inline scripts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: LICENCES_FILE },
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'shell', tags: ['$initial'] },
            // Only the phone app loads what is named `native`.
            { name: 'native-plugins', test: /node_modules[\\/]@capacitor/ },
            // A local game's screen with all that it imports, so that the first game is one script and one style away.
            { name: 'game', test: /src[\\/]features[\\/]local[\\/]GameScreen/ },
            // Left alone, what the study screens share would be many files too small to compress.
            { name: 'study', test: /src[\\/]shared[\\/]study/ },
          ],
        },
      },
    },
  },
  // Each file of texts is used whole, and is smaller as one object.
  json: { namedExports: false },
  // The engine's networks, puzzles and books are outside this folder.
  server: { fs: { allow: ['.', '../crates/engine/nets', '../crates/engine/puzzles', '../crates/engine/books'] } },
  worker: { format: 'es', plugins: () => [messages()] },
  test: { include: ['{src,tools}/**/*.test.{ts,tsx}'], setupFiles: 'vitest.setup.ts', testTimeout: 60_000 },
});
