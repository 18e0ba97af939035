import { defineConfig } from '@playwright/test';
import base from './playwright.config';

// `cargo xtask test browsers` runs these. Playwright only runs the tests: `e2e/browsers` drives the system's own browsers.
export default defineConfig({ ...base, testMatch: '*.browser.ts', workers: 1, timeout: 180_000, expect: { timeout: 45_000 } });
