import { defineConfig } from '@playwright/test';
import base, { WHOLE_BROWSER } from './playwright.config';

// `cargo xtask test phones` runs these in a network namespace.
export default defineConfig({ ...base, use: { ...base.use, ...WHOLE_BROWSER }, testMatch: '*.phone.ts', workers: 2, timeout: 360_000, expect: { timeout: 40_000 } });
