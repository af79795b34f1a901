import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../scripts/chromium.js';

export default defineConfig({
  outputDir: `../out/playthroughs/${process.ppid}`,
  projects: [{ name: 'game' }, { name: 'examples', testDir: '../examples' }],
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // These only catch a hang. No test asserts on speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: { viewport: { width: 1280, height: 720 }, screenshot: 'only-on-failure', launchOptions: chromiumOptions() },
});
