import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/drivers/global-setup.ts',
    setupFiles: 'test/drivers/file-setup.ts',
    maxWorkers: '100%',
    // Only a hang should reach this, even on a slow machine.
    testTimeout: process.env.SCALE ? 0 : 90_000,
  },
});
