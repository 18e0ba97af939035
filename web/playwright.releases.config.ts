import { defineConfig } from '@playwright/test';
import base from './playwright.config';

// `cargo xtask test releases` builds the earlier release, and runs these. Each test starts its own servers.
export default defineConfig({ ...base, testMatch: '*.release.ts', timeout: 300_000, webServer: undefined });
