import { listOf, rangeOf, sortable } from './lists';
import { commonKind, joined, phrase, plain, type Kind, type Phrase } from './phrase';
import { refuse } from './tree';

const date = phrase('date');
const double = phrase('double');
const decimal = phrase('decimal');
const list = phrase('list');

/** One that takes any number of arguments has a length of 0. */
type Spelling = (...values: Phrase[]) => Phrase;

const called =
  (name: string, kind: Kind = 'plain'): Spelling =>
  (...values) =>
    phrase(kind)`${name}(${values})`;

const arithmetic = (a: Phrase, sign: string, b: Phrase): Phrase =>
  phrase(commonKind([a, b]))`(${a} ${sign} ${b})`;

const asText = (value: Phrase): Phrase => plain`CAST(${value} AS VARCHAR)`;

/** Trino rounds a quotient of decimals, so the remainder is taken off first. */
function wholeQuotient(a: Phrase, b: Phrase): Phrase {
  const kind = commonKind([a, b]);
  if (kind === 'decimal') return decimal`((${a} - ${a} % ${b}) / ${b})`;
  return kind === 'plain' ? plain`(${a} / ${b})` : refuse(`// of a ${kind}`);
}

function difference(a: Phrase, b: Phrase): Phrase {
  if (a.kind !== 'date') return arithmetic(a, '-', b);
  return b.kind === 'date'
    ? plain`date_diff('day', ${b}, ${a})`
    : date`date_add('day', -${b}, ${a})`;
}

const orElse = (value: Phrase, other: Phrase): Phrase =>
  typeof value.constant === 'number' ? value : plain`coalesce(${value}, ${other})`;

/** DuckDB passes over a null, where Trino gives one. */
const extreme =
  (name: string): Spelling =>
  (a, b) =>
    phrase(commonKind([a, b]))`${name}(${orElse(a, b)}, ${orElse(b, a)})`;

/** Not DuckDB's number, but as good: it only tells values apart within one engine. */
function hash(...values: Phrase[]): Phrase {
  const text = plain`json_format(CAST(${listOf(values.map(sortable).map(asText))} AS JSON))`;
  return decimal`CAST(from_big_endian_64(xxhash64(to_utf8(${text}))) + DECIMAL '9223372036854775808' AS DECIMAL(20,0))`;
}

const SPELLINGS: Record<string, Spelling> = {
  '+': (a, b) => (a.kind === 'date' ? date`date_add('day', ${b}, ${a})` : arithmetic(a, '+', b)),
  '-': difference,
  '*': (a, b) => arithmetic(a, '*', b),
  '%': (a, b) => arithmetic(a, '%', b),
  '/': (a, b) => double`(CAST(${a} AS DOUBLE) / CAST(${b} AS DOUBLE))`,
  '//': wholeQuotient,
  '<<': (bits, places) => plain`bitwise_left_shift(${bits}, CAST(${places} AS INTEGER))`,
  abs: (value) => phrase(value.kind)`abs(${value})`,
  floor: (value) => phrase(value.kind)`floor(${value})`,
  round: (value) => phrase(value.kind)`round(${value})`,
  greatest: extreme('greatest'),
  least: extreme('least'),
  nullif: (a, b) => phrase(a.kind)`nullif(${a}, ${b})`,
  hash,

  year: called('year'),
  month: called('month'),
  day: called('day'),
  last_day: called('last_day_of_month', 'date'),
  date_trunc: called('date_trunc', 'date'),
  make_date: (year, month, day) =>
    date`date_add('day', ${day} - 1, date_add('month', (${year} - 1970) * 12 + ${month} - 1, DATE '1970-01-01'))`,
  epoch: (time) =>
    time.kind === 'date'
      ? refuse('the epoch of a date')
      : double`(date_diff('millisecond', TIME '00:00:00', ${time}) / 1e3)`,

  '||': (a, b) => plain`(${joined([a, b].map(asText), ' || ')})`,
  chr: called('chr'),
  lower: called('lower'),
  rtrim: called('rtrim'),
  starts_with: called('starts_with'),
  ends_with: (text, end) => plain`starts_with(reverse(${asText(text)}), reverse(${asText(end)}))`,
  contains: (text, part) => plain`(strpos(${text}, ${part}) > 0)`,
  concat: (...values) => plain`concat_ws('', ${values.map(asText)})`,
  concat_ws: (...values) => plain`concat_ws(${values.map(asText)})`,
  string_split: called('split', 'list'),
  regexp_matches: (text, pattern, flags) =>
    flags.constant === 'i'
      ? plain`regexp_like(${text}, '(?i)' || ${pattern})`
      : refuse('these flags'),
  regexp_extract: (text, pattern, group) =>
    plain`IF(${text} IS NOT NULL, coalesce(regexp_extract(${text}, ${pattern}, ${group}), ''))`,

  list_value: (...items) => listOf(items),
  range: (...[from, until, step]) => (from && until ? rangeOf(from, until, step) : refuse('range')),
  len: (items) => (items.kind === 'list' ? plain`cardinality(${items})` : refuse('len of a text')),
  list_filter: called('filter', 'list'),
  list_transform: called('transform', 'list'),
  list_concat: (a, b) => list`concat(coalesce(${a}, ARRAY[]), coalesce(${b}, ARRAY[]))`,
  map_entries: called('map_entries', 'list'),
  list_sort: called('array_sort', 'list'),
  list_distinct: (items) => list`array_distinct(filter(${items}, _item -> _item IS NOT NULL))`,
  list_position: (items, item) => plain`nullif(array_position(${items}, ${item}), 0)`,
  list_sum: (items) =>
    plain`reduce(${items}, CAST(NULL AS BIGINT), (_sum, _item) -> coalesce(_sum + _item, _sum, _item), _sum -> _sum)`,
  array_to_string: called('array_join'),
};

export function functionOf(name: string, values: Phrase[]): Phrase {
  const spelling = SPELLINGS[name];
  return spelling && [0, values.length].includes(spelling.length)
    ? spelling(...values)
    : refuse(`${name} with ${values.length} arguments`);
}
