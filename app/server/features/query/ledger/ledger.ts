import type { CarbonSettings } from '../../../../contract/carbon-book';
import type { Engine } from '../../../platform/engine';
import {
  BASES,
  sourceOfIndicator,
  surelyEmits,
  type Accounts,
  type Basis,
  type Line,
  type Policy,
  type Working,
} from '../../accounting';
import { kindOf } from '../plan/conversions';
import { readRows, runTogether } from '../store/statements';
import type { Activities } from './activities';
import { decimalOf, tableOf } from './numbers';

/** Which streams a basis holds, by id. */
export interface Holdings {
  /** They have a figure. */
  counted: Set<number>;
  /** They are read through `treatments`. The others count just as their records stand. */
  treated: Set<number>;
}

/** The accounts as the engine holds them: a treatment for each line, to join with the records. */
export interface Ledger extends Record<Basis, Holdings> {
  edition: number;
  keySql: string;
  /** A line's `working` is a position here, from 1. */
  workings: Working[];
  /** The streams with activity that is not yet calculated, and those of them that a figure must own up to. */
  open: Set<number>;
  missed: Set<number>;
  hasEstimates: boolean;
  factorsBy: CarbonSettings['factorsBy'];
}

/** A request that began before a change goes on reading the edition that it began with. */
const EDITIONS_KEPT = 4;

const streamOf = ({ stretch }: Pick<Line, 'stretch'>): number => stretch.activity.stream;

/** Whether it says just what the records say by themselves. */
function addsNothing({ stretch, portion, rate, ofProduct, working }: Line, basis: Basis): boolean {
  const { activity, estimated } = stretch;
  const asFiled =
    working.factor === null &&
    !working.fallback &&
    working.scope3Category === null &&
    working.scope === activity.scope &&
    working.source === sourceOfIndicator(activity.indicator);
  const isWhole = !estimated && stretch.portion === portion;
  if (basis === 'energy') return asFiled && isWhole && kindOf(activity.unit) === 'energy';
  return asFiled && isWhole && (rate === null || ofProduct || activity.own !== undefined);
}

function holdingsOf({ outcomes, lines }: Accounts, basis: Basis): Holdings {
  const counted = new Set(lines[basis].filter(({ rate }) => rate !== null).map(streamOf));
  const lined = new Set(lines[basis].map(({ stretch }) => stretch));
  const dropped = outcomes.filter(({ stretch }) => {
    const { unit, indicator } = stretch.activity;
    const isEnergy = indicator.aggregation === 'sum' && kindOf(unit) === 'energy';
    return !lined.has(stretch) && !stretch.estimated && (basis !== 'energy' || isEnergy);
  });
  const changed = lines[basis].filter((line) => !addsNothing(line, basis));
  return { counted, treated: new Set([...dropped, ...changed].map(streamOf)) };
}

async function store(engine: Engine, organisationId: number, table?: string): Promise<number> {
  const owned = `treatments WHERE organisation_id = ${organisationId}`;
  const [last] = await readRows(engine, `SELECT max(edition) AS edition FROM ${owned}`);
  const edition = Number(last?.edition ?? 0) + 1;
  if (!table) return edition;
  await runTogether(engine, [
    `DELETE FROM ${owned} AND edition <= ${edition - EDITIONS_KEPT}`,
    `INSERT INTO treatments BY NAME
     SELECT ${organisationId} AS organisation_id, ${edition} AS edition, * FROM ${table}`,
  ]);
  return edition;
}

export async function syncLedger(
  engine: Engine,
  organisationId: number,
  { keyColumns, keySql, activities }: Activities,
  accounts: Accounts,
  { book }: Policy,
): Promise<Ledger> {
  const holdings = {
    location: holdingsOf(accounts, 'location'),
    market: holdingsOf(accounts, 'market'),
    energy: holdingsOf(accounts, 'energy'),
  };
  const numbered = new Map<string, [number, Working]>();
  const numberFor = (working: Working): number => {
    const name = JSON.stringify(working);
    const known = numbered.get(name) ?? [numbered.size + 1, working];
    numbered.set(name, known);
    return known[0];
  };
  const treatments = BASES.flatMap((basis, at) =>
    accounts.lines[basis]
      .filter((line) => holdings[basis].treated.has(streamOf(line)))
      .map((line) => ({ ...line, ...line.stretch, portion: line.portion, basis: at })),
  );
  const table = tableOf(treatments, {
    ...keyColumns,
    basis: ['TINYINT', ({ basis }) => basis],
    since: ['INTEGER', ({ window }) => window.from],
    till: ['INTEGER', ({ window }) => window.to],
    moved_since: ['INTEGER', ({ estimated, days }) => (estimated ? days.from : null)],
    moved_till: [
      'INTEGER',
      ({ estimated, days, activity }) =>
        estimated ? days[activity.cadence.step === 'period' ? 'to' : 'from'] : null,
    ],
    portion: ['DECIMAL(38,16)', ({ portion }) => decimalOf(portion)],
    rate: ['DECIMAL(38,16)', ({ rate }) => (rate === null ? null : decimalOf(rate))],
    of_product: ['BOOLEAN', ({ ofProduct }) => ofProduct],
    line_scope: ['TINYINT', ({ working }) => working.scope],
    line_working: ['INTEGER', ({ working }) => numberFor(working)],
  });

  const open = accounts.outcomes.filter(({ state }) => state === 'uncalculated');
  const begun = new Set(
    activities
      .filter((one) => one.own ?? one.named ?? one.rule?.factor)
      .map((one) => one.indicator),
  );
  const isMissed = ({ stretch: { activity } }: Pick<Line, 'stretch'>): boolean =>
    surelyEmits(activity.indicator, activity.unit) || begun.has(activity.indicator);
  return {
    ...holdings,
    edition: await store(engine, organisationId, treatments.length > 0 ? table : undefined),
    keySql,
    workings: [...numbered.values()].map(([, working]) => working),
    open: new Set(open.map(streamOf)),
    missed: new Set(open.filter(isMissed).map(streamOf)),
    hasEstimates: accounts.outcomes.some(
      ({ stretch }) => stretch.estimated || stretch.activity.method === 'estimate',
    ),
    factorsBy: book.settings.factorsBy,
  };
}
