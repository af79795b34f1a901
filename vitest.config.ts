import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,scripts,bench}/**/*.test.ts'],
    // The timeout only catches a hang: speed is measured in bench/, never asserted in a test.
    testTimeout: 120_000,
    isolate: false,
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
  },
});
