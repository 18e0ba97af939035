import { defineConfig } from '@playwright/test';
import base from './playwright.config';

// `cargo xtask test phones` runs these in a network namespace.
export default defineConfig({ ...base, testMatch: '*.phone.ts', workers: 2, timeout: 360_000, expect: { timeout: 40_000 } });
