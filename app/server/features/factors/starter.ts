import { SCOPES, type FactorSet } from '../../../contract/factors';
import { officialLabel } from './official/flat-file';
import { describe } from './official/labels';
import table from './starter-table.json';

/** `scripts/starter-factors.mjs` writes the table from the official files. */
export const STARTER_SETS: FactorSet[] = table.editions.map(({ year, version }, edition) => ({
  ...officialLabel(year, version),
  id: -year,
  kind: 'starter',
  factors: table.factors.map(({ id, scope, figures, ...labels }) => {
    const [value = null, kwh = null, upstream = null, losses = null] = figures[edition] ?? [];
    return describe(id, SCOPES.find((each) => each === scope) ?? 3, labels, {
      value,
      kwh,
      upstream,
      losses,
    });
  }),
}));
