import { defineConfig } from 'vitest/config';
import { mockingTests } from './build/testing/mocking-tests.ts';
import { pageScriptPlugin } from './build/bundling/page-script-plugin.ts';
import { LONG } from './tests/fixtures/depth.ts';

/** Node runs these itself, which is quicker than through Vite. They import nothing but each other. */
const PLAIN_CODE = new RegExp(
  `^${RegExp.escape(import.meta.dirname)}/(?:shared|electron/(?:payment|store|models|books|planning|assistant/reading))/.*\\.ts$`,
);

const mocking = mockingTests();
const unit = {
  // Key derivation and child processes are slow on a busy machine; the limit is only there to catch a hang.
  testTimeout: 30_000,
  hookTimeout: 30_000,
  // The default leaves a core free, which on a two-core machine is half of it.
  maxWorkers: '100%',
};

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [pageScriptPlugin()],
        test: {
          ...unit,
          name: 'unit',
          include: ['tests/unit/**/*.test.ts'],
          exclude: mocking,
          globalSetup: 'build/testing/unit-setup.ts',
          setupFiles: 'tests/fixtures/shared-modules.ts',
          isolate: false,
          server: { deps: { external: [PLAIN_CODE] } },
        },
      },
      {
        plugins: [pageScriptPlugin()],
        test: { ...unit, name: 'unit-with-mocks', include: mocking, globalSetup: 'build/testing/unit-setup.ts' },
      },
      {
        plugins: [pageScriptPlugin()],
        test: {
          name: 'e2e',
          include: [LONG ? 'tests/e2e/**/*.test.ts' : 'tests/e2e/*.test.ts'],
          globalSetup: 'build/testing/e2e-setup.ts',
          testTimeout: 60_000,
          hookTimeout: 60_000,
          maxWorkers: 2,
          isolate: false,
          // After the unit tests, so that the app does not compete with them for the processor.
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
