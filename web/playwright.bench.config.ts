import { defineConfig } from '@playwright/test';
import base, { WHOLE_BROWSER } from './playwright.config';

// `cargo xtask bench` runs these, and judges their figures. Each starts its own servers.
export default defineConfig({ ...base, use: { ...base.use, ...WHOLE_BROWSER }, testMatch: '*.bench.ts', timeout: 300_000, workers: 1, webServer: undefined });
