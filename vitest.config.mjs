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
  ['browser/dashboard', 'browser/data-sets', 'browser/scans', 'browser/carbon', 'browser/sign-in'],
  ['api/query-engine', 'api/query-roll-ups', 'api/data-quality', 'api/data-set-warnings'],
  ['api/report-content', 'api/report-evidence', 'api/subscriptions', 'api/supplier-machine'],
];
const seed = process.env.TESSERA_SAMPLE_TESTS;
const exclude = LONGEST.filter((_, at) => seed && at !== Number(seed) % LONGEST.length)
  .flat()
  .map((name) => `tests/${name}.test.ts`);

const api = (names) => names.map((name) => `tests/api/${name}.test.ts`);

/** CI has just run them all on SQLite, so it repeats only those that spend their time in the database. */
const ON_POSTGRES = seed
  ? [
      '{access,accounts,backup,jobs,platform,reading,report-workflow,share-links,view-details,views}',
    ]
  : ['**/*'];

/** The query suite. Trino takes far longer over each statement, so CI runs one of these. */
const QUERY_SUITE = [
  'carbon-cases',
  'carbon-examples',
  'carbon-messy',
  'carbon-sites',
  'cube',
  'inventory',
  'query-dates',
  'query-editing',
  'query-factors',
  'query-figures',
  'query-groupings',
  'query-targets',
  'restrictions',
  'supplier-figures',
  'supplier-views',
];
/** The rest of it, which is too long for CI there. */
const LONG_QUERIES = [
  'carbon-property',
  'catalogue',
  'query-property',
  'report-evidence',
  'report-figures',
];
const ON_TRINO = seed
  ? [QUERY_SUITE[Number(seed) % QUERY_SUITE.length]]
  : [...QUERY_SUITE, ...LONG_QUERIES];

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
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: 2,
    // Nothing of ours is global, and loading the server afresh for each file takes minutes in all.
    isolate: false,
    projects: [
      project('unit', [
        '{registry,widgets,machines,app,fixtures,scripts,stories}/**/*.test.{ts,tsx}',
      ]),
      project('api', ['tests/api/**/*.test.ts']),
      project('browser', ['tests/browser/**/*.test.{ts,tsx}']),
      project('package', ['tests/package/*.test.ts']),
      project('release', ['tests/releases/write.ts']),
      project('services', ['tests/services/**/*.test.ts']),
      // These are there only once `npm run test:services` has started their servers.
      process.env.TESSERA_TEST_POSTGRES_URL && project('api-on-postgres', api(ON_POSTGRES)),
      process.env.TESSERA_TEST_TRINO_URL &&
        project('api-on-trino', api(ON_TRINO), {
          env: { TESSERA_SUITE_TRINO_URL: process.env.TESSERA_TEST_TRINO_URL },
          testTimeout: 1800_000,
          hookTimeout: 600_000,
        }),
    ].filter(Boolean),
  },
});
