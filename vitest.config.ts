import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The timeout only catches a hang: speed is measured in bench/, never asserted in a test.
  test: { include: ['{src,scripts,bench}/**/*.test.ts'], testTimeout: 120_000, isolate: false },
});
