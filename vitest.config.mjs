import { defineConfig } from 'vitest/config';
import { SOURCE_OF } from './scripts/build/own-exports.mjs';

/** The longest journeys, in groups that take about as long. To keep within half an hour, CI runs one. */
const LONGEST = [
  ['browser/builder', 'browser/exploring', 'browser/ways-in', 'browser/sites', 'api/build-view'],
  ['browser/editing', 'browser/share-links', 'browser/plotly', 'browser/conformance-faults'],
  ['browser/exports', 'browser/catalogue', 'browser/factors'],
  ['browser/plugins', 'browser/subscriptions'],
  ['browser/plugin-project', 'browser/query-editor', 'browser/targets', 'api/shipped-dashboards'],
  ['browser/reports', 'browser/users', 'api/report-documents'],
  ['browser/shell', 'browser/views', 'browser/surveys', 'browser/content'],
  ['api/sample', 'browser/hub', 'browser/suppliers', 'browser/events', 'browser/data-quality'],
];
const seed = process.env.TESSERA_SAMPLE_TESTS;
const exclude = LONGEST.filter((_, at) => seed && at !== Number(seed) % LONGEST.length)
  .flat()
  .map((name) => `tests/${name}.test.ts`);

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
