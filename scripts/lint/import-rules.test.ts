import { expect, test } from 'vitest';
import { importProblem } from './import-rules.mjs';

const graph = { 'app/server/features/views': ['app/server/features/query'] };
const problem = (file, source) => importProblem(file, source, (feature) => graph[feature] ?? []);

test.each([
  ['widgets/bar/View.tsx', 'tessera-esg/registry'],
  ['widgets/bar/View.tsx', '../kit/Legend'],
  ['app/contract/views.ts', '../../machines/data-set-stepper'],
  ['app/server/features/views/routes.ts', '../query'],
  ['app/web/main.tsx', '../../widgets'],
])('%s may import %s', (file, source) => {
  expect(problem(file, source)).toBeUndefined();
});

test.each([
  ['registry/slots.ts', '../widgets', /may not import widgets/],
  ['machines/session.ts', 'tessera-esg/registry', /may not import registry/],
  ['app/web/main.tsx', '../server/app', /may not import app\/server/],
  ['widgets/pie/View.tsx', '../bar/geometry', /widgets\/kit/],
  ['widgets/pie/View.tsx', '../../registry/slots', /Import the registry as/],
  ['widgets/pie/definition.ts', 'd3', /no chart library/],
  ['app/server/features/views/routes.ts', '../query/compile', /index\.ts/],
  ['app/server/features/query/routes.ts', '../views', /depend on each other/],
  ['app/server/platform/jobs.ts', '../features/views', /imports no feature/],
])('%s may not import %s', (file, source, reason) => {
  expect(problem(file, source)).toMatch(reason);
});
