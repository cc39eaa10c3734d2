import { defineConfig } from 'vitest/config';
import { SOURCE_OF } from './scripts/build/own-exports.mjs';

const project = (name, include, settings) => ({
  extends: true,
  test: { name, include, ...settings },
});

export default defineConfig({
  resolve: { alias: SOURCE_OF },
  test: {
    // Time-outs only catch a hang. Speed is measured in tests/bench.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    projects: [
      project('unit', [
        '{registry,widgets,machines,app,fixtures,scripts,stories}/**/*.test.{ts,tsx}',
      ]),
      project('api', ['tests/api/**/*.test.ts']),
      project('browser', ['tests/browser/**/*.test.{ts,tsx}'], {
        expect: { poll: { timeout: 20_000 } },
      }),
      project('services', ['tests/services/**/*.test.ts']),
    ],
  },
});
