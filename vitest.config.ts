import { configDefaults, defineConfig } from 'vitest/config';

/** Tours of every screen in every language. They draw tens of thousands of frames. */
const LANGUAGE_TOURS = ['test/ui/every-screen.test.tsx', 'test/ui/languages.test.tsx'];
/** The longest fault trials. `npm test` leaves them to `npm run test:trials`. */
const TRIALS = [
  'test/ui/random-keys.test.tsx',
  'test/storage/damage.test.ts',
  'test/storage/faults.test.ts',
  'test/storage/full-disk.test.ts',
  'test/storage/saving.test.ts',
];
/** Files that mock a module or change a module's state, and so need a worker of their own. */
const ISOLATED = ['test/game/modes.test.tsx', 'test/terminal/displays.test.tsx'];
/** Tests of the pupil's page. Playwright patches Node's `fs`, so they share no worker with the others. */
const PAGE = ['test/page/*.test.{ts,tsx}'];

function project(name, include, options = {}) {
  return {
    test: {
      name,
      include,
      execArgv: ['--import', new URL('test/drivers/worker-setup.mjs', import.meta.url).href],
      setupFiles: 'test/drivers/file-setup.ts',
      // A worker is reused for many files, so that modules are loaded and optimised once.
      isolate: false,
      // Only a hang should reach this, even on a slow machine.
      testTimeout: process.env.SCALE ? 0 : 90_000,
      ...options,
    },
  };
}

/** A project with React's faster production build. `accessibility.test.tsx` takes the tours with the development build. */
function productionProject(name, include) {
  return { ...project(name, include, { env: { NODE_ENV: 'production' } }), oxc: { jsx: { development: false } } };
}

export default defineConfig({
  test: {
    globalSetup: 'test/drivers/global-setup.ts',
    maxWorkers: '100%',
    // Projects start in alphabetical order, so the long language tours start before the short files.
    projects: [
      project('isolated', ISOLATED, { isolate: true }),
      productionProject('languages', LANGUAGE_TOURS),
      project('main', ['test/**/*.test.{ts,tsx}'], {
        exclude: [...configDefaults.exclude, ...ISOLATED, ...LANGUAGE_TOURS, ...PAGE, ...TRIALS],
      }),
      project('page', PAGE),
      productionProject('trials', TRIALS),
    ],
  },
});
