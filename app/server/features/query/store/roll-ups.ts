import type { Engine } from '../../../platform/engine';
import { literal, type Row } from '../sql';
import { readRows, runTogether } from './statements';

/** One way to add up a data set's records beforehand. Each has a table. */
export interface Shape {
  table: string;
  /** The columns that it still tells records apart by. */
  keeps: string[];
  /** How far it merges the dates of single days. A record of a period always keeps its own. */
  grain: 'day' | 'month' | 'years';
}

/** The roll-ups of one data set. */
export interface RolledUp {
  dataSet: number;
  /** Its first and last day. */
  dates: [string, string];
  /** The columns that none of its records fills. */
  blank: string[];
  /** The smallest first. */
  shapes: Shape[];
}

/** A row's `months` has a bit for each month with records, counted from its `month_number`. */
export const MONTHS_IN_A_ROW = 63;

const OF_INDICATOR = ['organisation_id', 'data_set_id', 'indicator_id'];
/** Labels that mostly go with the indicator, and so add few rows. */
const LABELS = [
  ...OF_INDICATOR,
  ...[
    'stream',
    'comparison_set',
    'segment',
    'sector',
    'indicator_code',
    'category',
    'sub_category',
    'scope',
    'gender',
  ],
  ...['method', 'named_factor', 'activity_key', 'company_id'],
];
/** These may have any number of values, so a roll-up stands for them only where they are blank. */
const OPEN_ENDED = ['supplier', 'event', 'attributes'];
const FOLLOWING_SUPPLIER = ['known_supplier', 'known_as'];
export const AMOUNTS = ['value', 'product', 'comparison_value', 'target'];

const PLACES = [['department', 'location'], ['location'], ['department'], []];

/** Each comes before those that can be made from it. */
const SHAPES: Shape[] = [
  // Without streams it gives no figure, only the days that each indicator has.
  { table: 'by_day', keeps: OF_INDICATOR, grain: 'day' },
  ...(['month', 'years'] as const).flatMap((grain) =>
    PLACES.map((places) => ({
      table: ['by', grain, ...places].join('_'),
      keeps: [...LABELS, ...places.map((place) => `${place}_id`)],
      grain,
    })),
  ),
];

/** Fewer records than this are read as quickly as any roll-up. */
const FEWEST_RECORDS = 5000;
/** A roll-up is worth making if it has at most this share of the rows of what it is made from. */
const WORTHWHILE = 1 / 6;
/** More groups than this do not fit in the engine's memory. */
const MOST_ROWS = 1_000_000;
/** Amounts that could add up to more might not fit their column. */
const LARGEST_SUM = 1e20;

const RECORDS = `(SELECT *, last_date > date AS period, CAST(1 AS BIGINT) AS held,
  CAST(1 AS BIGINT) AS months FROM records)`;

function keysOf({ keeps, grain }: Shape, firstMonth: number): string[] {
  const month =
    grain === 'years'
      ? `CASE WHEN period THEN month_number
          ELSE month_number - (month_number - ${firstMonth}) % ${MONTHS_IN_A_ROW} END`
      : 'month_number';
  const dates = ['date', 'last_date'].map((name) =>
    grain === 'day' ? name : `CASE WHEN period THEN ${name} END`,
  );
  const stated = grain === 'day' ? [] : ['comparison_value IS NULL', 'target IS NULL'];
  return [month, 'period', ...dates, ...stated, ...keeps];
}

function rowsOf(shape: Shape, source: string, firstMonth: number): string {
  const keys = keysOf(shape, firstMonth);
  return `SELECT ${shape.keeps.join()}, period, ${keys[0]} AS month_number,
      bit_or(months << (month_number - (${keys[0]}))) AS months, CAST(sum(held) AS BIGINT) AS held,
      min(date) AS date, max(last_date) AS last_date, max(time) AS time,
      ${AMOUNTS.map((name) => `sum(${name}) AS ${name}`).join()}
    FROM ${source} GROUP BY ${keys.join()}`;
}

/** Makes the tables, empty. `rolled` has a row for each data set that has been looked at. */
export const ROLL_UP_TABLES = [
  `CREATE OR REPLACE TABLE rolled (organisation_id INTEGER, data_set_id INTEGER, rules VARCHAR,
    first DATE, last DATE, blank VARCHAR, tables VARCHAR)`,
  ...SHAPES.map(
    (shape) => `CREATE OR REPLACE TABLE ${shape.table} AS ${rowsOf(shape, RECORDS, 0)} LIMIT 0`,
  ),
];

const gives = (finer: Shape, { keeps, grain }: Shape): boolean =>
  keeps.every((name) => finer.keeps.includes(name)) &&
  (finer.grain === grain || (finer.grain === 'month' && grain === 'years'));

/** One pass, for a data set's extent and an estimate of the rows of each shape. */
async function sizeUp(engine: Engine, own: string): Promise<Row> {
  const [extent = {}] = await readRows(
    engine,
    `SELECT count(*) AS records, min(date) AS first, max(last_date) AS last,
      min(month_number) AS first_month, ${OPEN_ENDED.map((name) => `count(${name}) AS ${name}`).join()},
      count(*) * coalesce(greatest(abs(CAST(min(product) AS DOUBLE)), CAST(max(product) AS DOUBLE)), 0) AS largest
     FROM records WHERE ${own}`,
  );
  if (Number(extent.records) < FEWEST_RECORDS || Number(extent.largest) > LARGEST_SUM) return {};
  const estimates = SHAPES.map((shape) => {
    const labelled = shape.grain === 'day' ? 'indicator_id' : 'labels';
    const keeps = [labelled, ...shape.keeps.filter((name) => !LABELS.includes(name))];
    const keys = keysOf({ ...shape, keeps }, Number(extent.first_month));
    return `approx_count_distinct(hash(${keys.join()})) AS ${shape.table}`;
  });
  const [sizes] = await readRows(
    engine,
    `SELECT ${estimates.join()} FROM (SELECT *, hash(${LABELS.join()}) AS labels FROM ${RECORDS} WHERE ${own})`,
  );
  return { ...extent, ...sizes };
}

/** The shapes that it `had` are made again, since a request that is running may be about to read them. */
function making(own: string, found: Row, had: string[]): { tables: string[]; sql: string[] } {
  const sizeOf = (shape?: Shape): number => Number(found[shape?.table ?? 'records']);
  const made: Shape[] = [];
  const sql = SHAPES.flatMap((shape) => {
    const source = made.find((finer) => gives(finer, shape));
    const isWorthwhile = sizeOf(shape) <= Math.min(sizeOf(source) * WORTHWHILE, MOST_ROWS);
    if (!isWorthwhile && !had.includes(shape.table)) return [];
    made.push(shape);
    made.sort((a, b) => sizeOf(a) - sizeOf(b));
    const rows = rowsOf(
      shape,
      `${source?.table ?? RECORDS} WHERE ${own}`,
      Number(found.first_month ?? 0),
    );
    return `INSERT INTO ${shape.table} ${rows}`;
  });
  return { tables: made.map(({ table }) => table), sql };
}

const listIn = (cell: Row[string]): string[] => (cell ? cell.split(',') : []);

/** Brings an organisation's roll-ups in line with the records that the engine has loaded. */
export async function syncRollUps(engine: Engine, organisationId: number): Promise<RolledUp[]> {
  const states = await readRows(
    engine,
    `SELECT data_set_id, loaded.rules AS wanted, rolled.rules, first, last, blank, tables
     FROM loaded FULL JOIN rolled USING (organisation_id, data_set_id)
     WHERE organisation_id = ${organisationId}`,
  );
  const rolledUp: RolledUp[] = [];
  for (const state of states) {
    const { first, last, blank, tables } =
      state.wanted === state.rules ? state : await remake(engine, organisationId, state);
    if (!first || !last || !tables) continue;
    rolledUp.push({
      dataSet: Number(state.data_set_id),
      dates: [first, last],
      blank: listIn(blank),
      shapes: listIn(tables).flatMap((name) => SHAPES.filter(({ table }) => table === name)),
    });
  }
  return rolledUp;
}

async function remake(engine: Engine, organisationId: number, state: Row): Promise<Row> {
  const own = `organisation_id = ${organisationId} AND data_set_id = ${state.data_set_id}`;
  const had = listIn(state.tables);
  const removal = ['rolled', ...had].map((table) => `DELETE FROM ${table} WHERE ${own}`);
  if (!state.wanted) return runTogether(engine, removal).then(() => ({}));

  const found = await sizeUp(engine, own);
  const { tables, sql } = making(own, found, found.records ? had : []);
  const blank = OPEN_ENDED.filter((name) => found[name] === '0');
  if (blank.includes('supplier')) blank.push(...FOLLOWING_SUPPLIER);
  const made = { first: found.first, last: found.last, blank: blank.join(), tables: tables.join() };
  const cells = [state.wanted, ...Object.values(made)].map((cell) => literal(cell ?? null));
  await runTogether(engine, [
    ...removal,
    ...sql,
    `INSERT INTO rolled VALUES (${organisationId}, ${state.data_set_id}, ${cells.join()})`,
  ]);
  return made;
}
