import { defineConfig } from 'vitest/config';
import { SOURCE_OF } from './scripts/build/own-exports.mjs';

/** The longest journeys, which CI leaves out to keep within half an hour. */
const LONGEST = [
  'tests/api/{build-view,sample}.test.ts',
  'tests/browser/{catalogue,conformance-faults,exploring,plugin-project,query-editor,targets}.test.ts',
];
const exclude = process.env.TESSERA_SAMPLE_TESTS ? LONGEST : [];

const project = (name, include, settings) => ({
  extends: true,
  test: { name, include, exclude, ...settings },
});

export default defineConfig({
  resolve: { alias: SOURCE_OF },
  test: {
    // Time-outs only catch a hang. Speed is measured in tests/bench.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    // Nothing of ours is global, and loading the server afresh for each file takes minutes in all.
    isolate: false,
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
