import { configDefaults, defineConfig } from 'vitest/config';

/** These files draw tens of thousands of frames. */
const LONG_UI_TESTS = ['test/ui/every-screen.test.tsx', 'test/ui/languages.test.tsx', 'test/ui/random-keys.test.tsx'];

const shared = {
  execArgv: ['--import', new URL('test/drivers/worker-setup.mjs', import.meta.url).href],
  setupFiles: 'test/drivers/file-setup.ts',
  // A worker is reused for many files, so that modules are loaded and optimised once.
  isolate: false,
  // Only a hang should reach this, even on a slow machine.
  testTimeout: process.env.SCALE ? 0 : 90_000,
};

export default defineConfig({
  test: {
    globalSetup: 'test/drivers/global-setup.ts',
    maxWorkers: '100%',
    // Projects start in the order of their names, so the longest files start first.
    projects: [
      {
        // React's production build is faster. The other project still draws every screen with the development build.
        oxc: { jsx: { development: false } },
        test: { ...shared, name: 'long', include: LONG_UI_TESTS, env: { NODE_ENV: 'production' } },
      },
      {
        test: {
          ...shared,
          name: 'main',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: [...configDefaults.exclude, ...LONG_UI_TESTS],
        },
      },
    ],
  },
});
