import { unitOf } from 'tessera-esg/registry';
import { carbonMessages, type ActivityQuery, type OpenActivity } from '../../../contract/carbon';
import { catalogueMessages, type Indicator } from '../../../contract/catalogue';
import { pageIn } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import { dayOf, isMoney, isoOf, unitsIn, type Stretch } from '../accounting';
import type { Library } from '../factors';
import { describeKey, findDimension, type Reader } from '../query';
import { caveatOf, meets, reportedExtents } from './caveats';
import { suggestionFor } from './suggestions';

/** Roughly the kg in the base unit of each kind. They only put unlike units in order, and are never shown. */
const WEIGHTS: Record<string, number> = {
  energy: 0.05,
  volume: 0.01,
  mass: 0.5,
  emissions: 1,
  distance: 0.15,
  passengerDistance: 0.1,
  freight: 0.1,
  nights: 10,
};
const WEIGHT_OF_MONEY = 0.3;
const KG_IN_A_TONNE = 1000;

function sizeOf({ amount, unit, tonnes }: OpenActivity): number {
  if (tonnes !== undefined) return Math.abs(tonnes) * KG_IN_A_TONNE;
  const { kind, size } = unitOf(unit ?? '');
  return (
    Math.abs(amount) * Number(size) * (isMoney(unit) ? WEIGHT_OF_MONEY : (WEIGHTS[kind] ?? 0.001))
  );
}

/** A value of an expenses column says what was bought, and otherwise the indicator does. */
function suggested(item: OpenActivity, indicator: Indicator, library: Library): OpenActivity {
  const { value, unit, amount, problem } = item;
  if (problem !== 'noFactor') return item;
  const suggestion =
    (value === null ? undefined : suggestionFor({ name: value, unit, code: null }, library)) ??
    suggestionFor({ ...indicator, name: `${indicator.name} ${value ?? ''}`.trim(), unit }, library);
  const units = suggestion?.unit ? unitsIn({ indicator, unit }, suggestion.unit) : undefined;
  const kg = units === undefined ? undefined : amount * units * (suggestion?.value ?? 0);
  return { ...item, suggestion, tonnes: kg === undefined ? undefined : kg / KG_IN_A_TONNE };
}

export async function listOpen(
  reader: Reader,
  { state = 'uncalculated', indicator: only, by, ...list }: ActivityQuery,
  timeZone: string,
): Promise<{ items: OpenActivity[]; total: number }> {
  const { snapshot } = reader;
  if (only && !snapshot.indicators.some(({ id }) => id === only))
    throw new Refusal(catalogueMessages.noIndicator, 404);
  const dimension = by ? findDimension(snapshot, by) : undefined;
  const outcomes = snapshot.accounts.outcomes.filter(
    ({ state: own, stretch: { estimated, activity } }) =>
      own === state && !estimated && (!only || activity.indicator.id === only),
  );
  const stretches = outcomes.map(({ stretch }) => stretch);
  const amountsOf = await snapshot.activities.amountsBy(reader, stretches, dimension?.key());

  const found = new Map<
    string,
    { item: OpenActivity; indicator: Indicator; parts: Stretch[]; at: Set<number> }
  >();
  for (const { stretch, obstacle } of outcomes) {
    const { indicator, unit } = stretch.activity;
    for (const { label, value: amount, records, days, locations } of obstacle
      ? amountsOf(stretch)
      : []) {
      const key = JSON.stringify([indicator.id, unit, obstacle?.message, label]);
      const [from, to] = [isoOf(days.from), isoOf(days.to)];
      const entry = found.get(key) ?? {
        indicator,
        parts: [],
        at: new Set<number>(),
        item: {
          id: found.size + 1,
          indicator: { id: indicator.id, name: indicator.name },
          value: dimension ? describeKey(dimension, label).value : null,
          problem: obstacle?.problem ?? 'noFactor',
          message: obstacle?.message ?? '',
          ...{ unit, from, to, amount: 0, records: 0, locations: [] },
        },
      };
      const { item } = entry;
      item.amount += amount * stretch.portion;
      item.records += records;
      if (from < item.from) item.from = from;
      if (to > item.to) item.to = to;
      entry.parts.push(stretch);
      for (const id of locations) entry.at.add(id);
      found.set(key, entry);
    }
  }

  const reported = await reportedExtents(reader);
  const items = [...found.values()].map(({ item, indicator, parts, at }): OpenActivity => {
    const locations = snapshot.places
      .filter(({ id }) => at.has(id))
      .map(({ id, name }) => ({ id, name }));
    const row = suggested({ ...item, locations }, indicator, snapshot.policy.library);
    const factor = row.suggestion?.factor;
    if (!factor) return row;
    const days = { from: dayOf(item.from), to: dayOf(item.to) };
    const caveat = meets({ locations: [...at], days }, reported)
      ? carbonMessages.alsoReported
      : caveatOf(factor, parts, snapshot.policy, timeZone);
    return { ...row, caveat };
  });
  items.sort((a, b) => sizeOf(b) - sizeOf(a));
  return pageIn(
    items,
    list,
    ({ indicator, value, message }) => `${indicator.name} ${value ?? ''} ${message}`,
  );
}
