import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { dateOf, tableOf } from '../../app/server/features/query/ledger/numbers';
import { text, textById } from '../../app/server/features/query/sql';
import { readRows } from '../../app/server/features/query/store/statements';
import { inTrinoSql } from '../../app/server/features/query/trino/dialect';
import { rowsIn } from '../../app/server/features/query/trino/rows';
import { installation, ON_TRINO, TRINO_URL } from './support/trino';

const NUMBERS = tableOf([7, -7, 0, null, 7, 2], {
  id: ['INTEGER', (_, at) => at],
  n: ['INTEGER', (n) => n],
});
const MANY = Array.from({ length: 3000 }, (_, at) => [at, `name ${at}`]);
const AWKWARD = ["it's", '\\', "\\'; --", '"$path"', '%_?', 'a\0b', 'a\nb', 'İΣ 😀', '${1}'];
const each = (...expressions) =>
  `SELECT ${expressions.map((sql, at) => `${sql} AS c${at}`).join()} FROM ${NUMBERS} ORDER BY n DESC, id`;

/** Where the two engines differ if they are given the same words. */
const STATEMENTS = {
  division: each(
    'n // 2',
    'n / 2',
    'n % 4',
    'CAST(n AS HUGEINT) * 10000000000000000 * 100001 // 3',
  ),
  decimals: each(
    `CAST('123456789012345678.0123456789' AS DECIMAL(28,10)) * n`,
    `CAST(CAST('0.00000000015' AS DECIMAL(38,16)) * n AS DECIMAL(28,10))`,
    `CAST(CAST('1.77000000000000e-7' AS DECIMAL(28,12)) * n AS VARCHAR)`,
    `CAST('18446744073709551615' AS UBIGINT)`,
  ),
  'long whole numbers': each(
    '9007199254740993 * n',
    'CAST(1 AS BIGINT) << (id + 56)',
    `'",12345678901234567,'`,
  ),
  unions: `FROM (SELECT 1 AS a, 2 AS b UNION ALL SELECT 3 AS b, 4 AS a UNION ALL BY NAME SELECT 5 AS b) ORDER BY b`,
  nulls: each(
    'greatest(n, 1)',
    'least(1, n)',
    `concat_ws('|', n, 'x')`,
    'len(list_distinct([0, n]))',
  ),
  subscripts: each(`['a', NULL, 'c'][n]`, 'list_position([2, 7], n)'),
  'long lists': each(
    `[${MANY.map(([id]) => id)}][n * 400]`,
    textById('n', MANY),
    `[${'id, '.repeat(300)} n][301]`,
  ),
  ranges: each('CAST(list_sum(range(0, n * 5000)) AS BIGINT)', 'len(range(1, n, 3))'),
  dates: each(
    `${dateOf('n')} - DATE '0001-01-01'`,
    `CAST(DATE '2024-01-31' + to_months(n) AS DATE)`,
    'last_day(make_date(1500, abs(n) + 1, 1))',
    `TIME '09:30'`,
    `epoch(TIME '09:30:01')`,
  ),
  'distinct windows': each(
    'count(DISTINCT n) OVER ()',
    'count(DISTINCT (n, id // 5)) OVER (PARTITION BY [nullif(id % 2, 0)])',
    'len(list(DISTINCT id // 2) OVER ())',
  ),
  'filtered windows': each(
    'count(*) FILTER (n > 0) OVER ()',
    'min(n) FILTER (n > 0) OVER (PARTITION BY id % 2)',
    'first_value(n IGNORE NULLS) OVER (ORDER BY id ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING)',
  ),
  middles: `SELECT id < 2 AS few, median(CAST(n AS DOUBLE)) AS middle, quantile_disc(n, 0.5) AS lower
    FROM ${NUMBERS} GROUP BY ALL ORDER BY few`,
  "users' text in a list": `SELECT unnest([${AWKWARD.filter((one) => !one.includes('\0')).map(text)}]) AS one ORDER BY one`,
  "users' text": `SELECT ${AWKWARD.map(text).map(
    (one, at) =>
      `${one} AS a${at}, lower(${one}) AS b${at}, ends_with('x%_?', ${one}) AS c${at}, contains(${one}, '_') AS d${at}`,
  )}`,
};

describe.skipIf(!TRINO_URL)('the Trino dialect', () => {
  let installed, services;
  beforeAll(async () => {
    installed = await installation([ON_TRINO]);
    services = installed.servers[0].services;
  });
  afterAll(() => installed.stop());

  async function inTrino(sql) {
    const rows = [];
    const statement = await inTrinoSql(services.engine, sql, new Map());
    await services.trino.run(statement, async (page) => void rows.push(...rowsIn(page)));
    return rows;
  }

  test.each(Object.entries(STATEMENTS))('agrees with DuckDB on %s', async (_, sql) => {
    expect(await inTrino(sql)).toEqual(await readRows(services.engine, sql));
  });

  test.each([
    ['SELECT levenshtein(1, 2)', /cannot write levenshtein/],
    ['SELECT 1 EXCEPT SELECT 2', /cannot write any set operation/],
    [`FROM ${NUMBERS} FULL JOIN ${NUMBERS} USING (id)`, /cannot write any join/],
    ['SELECT 1; SELECT 2', /cannot write anything but one statement/],
  ])('refuses what it cannot answer alike, %#', async (sql, reason) => {
    await expect(inTrino(sql)).rejects.toThrow(reason);
  });
});
