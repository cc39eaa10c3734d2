import { counterpartOf, currencySign, unitOf } from 'tessera-esg/registry';
import { AGGREGATIONS, STANDARD_CODES, type Indicator } from '../../../contract/catalogue';
import { queryMessages as messages, type Fields, type MeasureField } from '../../../contract/query';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { ratioUnit } from './compute/figures';
import { readStreams } from './compute/readings';
import { coarsest, datesAcross, grainOf, survey } from './compute/survey';
import { fieldsOfCube, joinFields, NO_FIELDS } from './facts/fields';
import { readableCubes } from './facts/reader';
import { linesOf } from './ledger/lines';
import { touches } from './plan/buckets';
import type { Dimension } from './plan/dimensions';
import { planMeasure, termsOf, titleOfCode } from './plan/measures';
import { clockOf } from './plan/plan';
import { ALWAYS, DAY, secondsOf, type Clock } from './plan/spans';
import { allOf, inStreams, type Row } from './sql';
import { cached, withReader, type Reader } from './store/reader';
import { sourceOf } from './store/summaries';

/** The heads of the standard codes that lead, in this order. The others follow. */
const LEADING = ['energy', 'water', 'waste', 'spend', 'people'];
const PHYSICAL = ['energy', 'volume', 'mass', 'emissions'];
const GROUPS = { emissions: 'Emissions', sites: 'Sites', uncoded: 'Indicators', count: 'Records' };

/** How many values a dimension has: among all records, those with emissions, and each indicator's. */
interface Spread {
  dimension: Dimension;
  all: number;
  emitting: number;
  byIndicator: Map<number, number>;
}

interface Within {
  dataSet?: number;
  from?: string;
  to?: string;
}

/** What there is to show and to group by, in the records that the user may see. */
export function describeFields(
  services: Services,
  actor: Actor,
  within: Within = {},
  signal?: AbortSignal,
): Promise<Fields> {
  return withReader(services, actor, signal, (reader) =>
    cached(
      reader.caches.fields,
      `${reader.cacheKey} ${within.dataSet} ${within.from} ${within.to}`,
      () => fieldsOf(narrowed(reader, within), clockOf(services, actor), !within.dataSet),
    ),
  );
}

/** The same, followed by the fields of each cube of facts that the user may read. */
export async function describeAllFields(
  services: Services,
  actor: Actor,
  within: Within,
  signal: AbortSignal,
): Promise<Fields> {
  const ofRecords = actor.onlyFacts
    ? NO_FIELDS
    : await describeFields(services, actor, within, signal);
  if (within.dataSet) return ofRecords;
  const ofCubes = await withReader(services, actor, signal, (reader) =>
    Promise.all(
      readableCubes(services, actor).map(async (cube) =>
        fieldsOfCube(narrowed(await reader.ofCube(cube), within), clockOf(services, actor)),
      ),
    ),
  );
  return joinFields([ofRecords, ...ofCubes]);
}

function narrowed(reader: Reader, { dataSet, from, to }: Within): Reader {
  const successor = reader.snapshot.successors.get(String(dataSet));
  if (dataSet && !successor && !reader.snapshot.dataSets.some(({ id }) => id === dataSet))
    throw new Refusal(messages.noDataSet, 404);
  const conditions = dataSet ? [`data_set_id = ${successor ?? dataSet}`] : [];
  const within = {
    from: from ? secondsOf(from) : -Infinity,
    until: to ? secondsOf(to) + DAY : Infinity,
  };
  const all = [...conditions, ...touches(within)];
  if (all.length === 0) return reader;
  const { records, rollUps } = reader;
  return {
    ...reader,
    records: `(FROM ${records} WHERE ${allOf(all)})`,
    rollUps: rollUps && { ...rollUps, within, conditions: [...rollUps.conditions, ...conditions] },
  };
}

async function fieldsOf(reader: Reader, clock: Clock, ofAll: boolean): Promise<Fields> {
  const { snapshot } = reader;
  const listed = snapshot.dimensions.filter(({ unlisted }) => !unlisted);
  const spreads = await Promise.all(listed.map((one) => spreadOf(reader, one)));
  const groupingsBy = (count: (spread: Spread) => number): Fields['groupings'] =>
    spreads
      .map((spread) => ({
        member: `esg.${spread.dimension.name}`,
        title: spread.dimension.title,
        values: count(spread),
      }))
      .filter(({ values }) => values > 0);

  async function describe(
    measure: MeasureField['measure'],
    known: Pick<MeasureField, 'aggregation' | 'code' | 'group'>,
    count: (spread: Spread) => number,
  ): Promise<MeasureField[]> {
    const planned = planMeasure(measure, { snapshot, clock, filters: [] });
    const sides = await Promise.all(
      termsOf(planned).map(async (term) => readStreams(term, await survey(reader, term, ALWAYS))),
    );
    const dateRange = datesAcross(sides.flat());
    if (!dateRange || sides.some((streams) => streams.length === 0)) return [];
    const [unit = null, per = null] = sides.map((streams) => {
      const [only, ...others] = new Set(streams.map(({ reading }) => reading.unit));
      return others.length > 0 ? null : only;
    });
    const target = counterpartOf(measure, 'target');
    const targets = target
      ? await survey(reader, planMeasure(target, { snapshot, clock, filters: [] }).term, ALWAYS)
      : [];
    return [
      {
        ...known,
        ...(targets.length > 0 && { targeted: true }),
        title: planned.title,
        measure,
        unit: planned.divisor ? ratioUnit(planned, unit, per).unit : unit,
        records: sides.flat().reduce((sum, { records }) => sum + records, 0),
        dateRange,
        grain: coarsest(await Promise.all(sides.map((streams) => grainOf(reader, streams)))),
        groupings: groupingsBy(count).map(({ member, values }) => ({ member, values })),
      },
    ];
  }

  const describeIndicator = (indicator: Indicator): Promise<MeasureField[]> => {
    const { id, aggregation, code, numerator, denominator } = indicator;
    const ids =
      aggregation === 'ratio'
        ? [numerator, denominator].map((name) => snapshot.aliases.indicator.get(name ?? ''))
        : [id];
    return describe(
      { member: 'esg.data', indicator: id },
      { aggregation, code, group: code ? titleOfCode(headOf(code)) : GROUPS.uncoded },
      ({ byIndicator }) => Math.min(...ids.map((one) => byIndicator.get(one ?? 0) ?? 0)),
    );
  };
  const sum = { aggregation: 'sum', code: null } as const;
  const ofEmissions = (measure: string): Promise<MeasureField[]> =>
    describe(measure, { ...sum, group: GROUPS.emissions }, ({ emitting }) => emitting);
  const { contracts, residualMixes } = snapshot.policy.book;
  const [emissions, market, floor, count, ...indicators] = await Promise.all([
    ofEmissions('emissions.co2e'),
    contracts.length + residualMixes.length > 0 ? ofEmissions('emissions.co2eMarket') : [],
    ofAll
      ? describe(
          'emissions.floorArea',
          { aggregation: 'level', code: null, group: GROUPS.sites },
          ({ dimension, emitting }) => (dimension.name === 'location' ? emitting : 0),
        )
      : [],
    describe('esg.count', { ...sum, group: GROUPS.count }, ({ all }) => all),
    ...snapshot.indicators.map(describeIndicator),
  ]);
  return {
    measures: [
      ...emissions,
      ...market,
      ...indicators.flat().sort(mostTellingFirst),
      ...floor,
      ...count,
    ],
    groupings: groupingsBy(({ all, emitting }) => Math.max(all, emitting)),
    dateRange: count[0]?.dateRange ?? null,
  };
}

async function spreadOf(reader: Reader, dimension: Dimension): Promise<Spread> {
  const { snapshot, records, rows } = reader;
  const emitting = snapshot.streams.filter(({ id }) => snapshot.ledger.location.counted.has(id));
  const wanted = { by: ['indicator_id', dimension.key()] };
  const countIn = (lines: string): Promise<Row[]> =>
    rows(
      `SELECT indicator_id, count(DISTINCT key) AS "all", count(DISTINCT key) FILTER (${inStreams(emitting)}) AS emitting
       FROM (SELECT DISTINCT indicator_id, stream, ${dimension.key()} AS key FROM ${sourceOf(reader, wanted, lines).from} WHERE key IS NOT NULL)
       GROUP BY ROLLUP (indicator_id)`,
    );
  const overallOf = (all: Row[]): Row | undefined => all.find((row) => row.indicator_id === null);
  const found = await countIn(records);
  const overall = overallOf(found);
  // Only the ledger knows the scope and source that a factor gives.
  const ofLines = dimension.ofEmissions
    ? overallOf(await countIn(linesOf(reader, 'location', emitting)))
    : overall;
  return {
    dimension,
    all: Number(overall?.all ?? 0),
    emitting: Number(ofLines?.emitting ?? 0),
    byIndicator: new Map(found.map((row) => [Number(row.indicator_id), Number(row.all)])),
  };
}

const headOf = (code: string): string => code.split('.')[0] ?? code;
const HEADS = [...new Set([...LEADING, ...STANDARD_CODES.map(headOf)])];

/** Where no code says what a figure is, its unit does: physical, then money, then any, then none. */
function rankByUnit({ code, unit }: MeasureField): number {
  if (code) return 0;
  if (!unit) return 3;
  if (PHYSICAL.includes(unitOf(unit).kind)) return 0;
  return currencySign(unit) ? 1 : 2;
}

function mostTellingFirst(a: MeasureField, b: MeasureField): number {
  const head = ({ code }: MeasureField): number =>
    code ? HEADS.indexOf(headOf(code)) : HEADS.length;
  const method = ({ aggregation }: MeasureField): number => AGGREGATIONS.indexOf(aggregation);
  return (
    head(a) - head(b) ||
    rankByUnit(a) - rankByUnit(b) ||
    method(a) - method(b) ||
    b.records - a.records
  );
}
