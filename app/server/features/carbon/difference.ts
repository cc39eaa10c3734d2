import type { Difference } from '../../../contract/carbon';
import type { Actor } from '../../platform/actor';
import { account, totalOf, yearOf, type Accounts, type Basis, type Line } from '../accounting';
import { activitiesOf, policyOf, type Activities, type Reader } from '../query';
import { changed, type Change } from './book';

type Side = 'before' | 'after';
type Totals = Record<Side, number>;
type Figure = { line: Line; basis: Basis; side: Side; amount: number };

const KG_IN_A_TONNE = 1000;
const MOST_SOURCES = 20;

/** Two ways of adding up the same lines differ by less than this. */
const differs = ({ before, after }: Totals): boolean =>
  Math.abs(after - before) > 1e-11 * Math.max(Math.abs(before), Math.abs(after));

async function figuresOf(
  reader: Reader,
  side: Side,
  { activities, accounts }: { activities: Activities; accounts: Accounts },
): Promise<{ figures: Figure[]; uncalculated: number }> {
  const amounts = await activities.amountsBy(
    reader,
    accounts.outcomes.map(({ stretch }) => stretch),
  );
  const figures = (basis: Basis, scale: number): Figure[] =>
    accounts.lines[basis].flatMap((line) =>
      amounts(line.stretch).map((one) => ({
        line,
        basis,
        side,
        amount: totalOf(line, one) / scale,
      })),
    );
  const open = accounts.outcomes.filter(
    ({ state, stretch }) => state === 'uncalculated' && amounts(stretch).length > 0,
  );
  return {
    figures: [
      ...figures('location', KG_IN_A_TONNE),
      ...figures('market', KG_IN_A_TONNE),
      ...figures('energy', 1),
    ],
    uncalculated: new Set(open.map(({ stretch }) => stretch.activity.indicator.id)).size,
  };
}

function addUp<Key extends object>(
  figures: Figure[],
  keyOf: (figure: Figure) => Key,
): (Key & Totals)[] {
  const totals = new Map<string, { key: Key; sums: Totals }>();
  for (const figure of figures) {
    const key = keyOf(figure);
    const total = totals.get(JSON.stringify(key)) ?? { key, sums: { before: 0, after: 0 } };
    total.sums[figure.side] += figure.amount;
    totals.set(JSON.stringify(key), total);
  }
  return [...totals.values()].map(({ key, sums }) => ({ ...key, ...sums }));
}

/** Accounts for the same records under the changed book, and compares. */
export async function differenceOf(
  reader: Reader,
  actor: Actor,
  change: Change,
): Promise<Difference> {
  const { snapshot } = reader;
  const policy = await policyOf(actor, await changed(actor, snapshot, change));
  const activities = await activitiesOf({ ...reader, names: snapshot }, policy);
  const [before, after] = [
    await figuresOf(reader, 'before', snapshot),
    await figuresOf(reader, 'after', { activities, accounts: await account(activities, policy) }),
  ];
  const figures = [...before.figures, ...after.figures];
  const on = (wanted: Basis): Figure[] => figures.filter(({ basis }) => basis === wanted);
  const totalOn = (basis: Basis): Totals =>
    addUp(on(basis), () => ({}))[0] ?? { before: 0, after: 0 };
  const size = ({ before, after }: Totals): number => Math.abs(after - before);

  const scoped = [
    ...on('location'),
    ...on('market').filter(({ line }) => line.working.scope === 2),
  ];
  const years = addUp(scoped, ({ line, basis }) => ({
    year: yearOf(line.stretch.days.from, policy.yearStart),
    scope: line.working.scope,
    market: basis === 'market',
  }));
  return {
    location: totalOn('location'),
    market: totalOn('market'),
    energy: totalOn('energy'),
    uncalculated: { before: before.uncalculated, after: after.uncalculated },
    years: years
      .filter(differs)
      .sort(
        (a, b) =>
          b.year - a.year || (a.scope ?? 4) - (b.scope ?? 4) || Number(a.market) - Number(b.market),
      ),
    sources: addUp(on('location'), ({ line }) => ({ source: line.working.source }))
      .filter(differs)
      .sort((a, b) => size(b) - size(a))
      .slice(0, MOST_SOURCES),
  };
}
