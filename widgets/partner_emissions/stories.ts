import type { Example } from 'tessera-esg/registry';
import { buildResult, months } from '../kit/build-result';

const HISTORIES: Record<string, (number | null)[]> = {
  'Sample steelworks': [130, 120, 110, 100, 90, 50],
  'Sample haulier': [30, 40, 45, 55, 60, 70],
  'Sample packaging': [20, 20, null, 20, 20, null],
  'Sample cleaners': [null, null, null, null, 10, 10],
};
const supplier = { title: 'Supplier' };
const halfYear = months('2025-01-01', 6);
const measures = [{ title: 'Emissions', unit: 'tCO2e', goodDirection: 'down' } as const];
const histories = Object.entries(HISTORIES);

export const Typical: Example = {
  data: {
    main: buildResult({
      groupings: [supplier],
      measures,
      rows: histories.map(([name, own]) => [
        name,
        own.reduce<number>((all, one) => all + (one ?? 0), 0),
      ]),
    }),
    trend: buildResult({
      groupings: [supplier, halfYear],
      measures,
      rows: histories.flatMap(([name, own]) =>
        halfYear.categories.map(({ label }, at) => [name, label, own[at] ?? null]),
      ),
    }),
    known: buildResult({
      groupings: [supplier],
      rows: [...Object.keys(HISTORIES), 'Sample printers', 'Sample caterers'].map((name) => [
        name,
        1,
      ]),
    }),
  },
};
