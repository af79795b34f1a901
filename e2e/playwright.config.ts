import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../scripts/chromium.js';

const PICTURE = /(quests|display|automation)\.spec/;
const launchOptions = chromiumOptions();

export default defineConfig({
  outputDir: `../out/playthroughs/${process.ppid}`,
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // These only catch a hang. No test asserts on speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: { viewport: { width: 1280, height: 720 }, screenshot: 'only-on-failure' },
  // WebGL without a graphics card is slow, so what is not about the picture plays in the Canvas fallback.
  projects: [
    { name: 'webgl', testMatch: PICTURE, use: { launchOptions } },
    {
      name: 'canvas',
      testIgnore: PICTURE,
      use: { launchOptions: { ...launchOptions, args: [...launchOptions.args, '--disable-3d-apis'] } },
    },
  ],
});
