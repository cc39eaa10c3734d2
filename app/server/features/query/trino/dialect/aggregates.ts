import { phrase, plain, type Phrase, type Translate } from './phrase';
import { argumentsOf, refuse, type CallNode } from './tree';
import { sortKey } from './windows';

/** Writes one of Trino's aggregates over the rows that the original takes. */
type Over = (name: string, value: Phrase) => Phrase;
type Spelling = (over: Over, value: Phrase, setting: Phrase) => Phrase;

const keepingKind =
  (name: string): Spelling =>
  (over, value) => ({ ...over(name, value), kind: value.kind });

/** Trino's own percentiles are approximate. `pick` reads the values, in order, as `_all`. */
function fromSorted(over: Over, value: Phrase, pick: Phrase): Phrase {
  const sorted = plain`array_sort(filter(${over('array_agg', value)}, _item -> _item IS NOT NULL))`;
  return phrase(
    value.kind,
  )`transform(ARRAY[${sorted}], _all -> IF(cardinality(_all) > 0, ${pick}))[1]`;
}

const [BELOW, ABOVE] = ['_all[(cardinality(_all) + 1) / 2]', '_all[cardinality(_all) / 2 + 1]'];

const SPELLINGS: Record<string, Spelling> = {
  count_star: (over) => over('count', plain`*`),
  count: (over, value) => over('count', value),
  count_if: (over, value) => over('count_if', value),
  sum: keepingKind('sum'),
  min: keepingKind('min'),
  max: keepingKind('max'),
  bool_or: keepingKind('bool_or'),
  bool_and: keepingKind('bool_and'),
  bit_or: keepingKind('bitwise_or_agg'),
  arg_max: (over, value, key) => ({ ...over('max_by', plain`${value}, ${key}`), kind: value.kind }),
  list: (over, value) => ({ ...over('array_agg', value), kind: 'list' }),
  string_agg: (over, value, separator) =>
    plain`array_join(${over('array_agg', value)}, ${separator})`,
  median: (over, value) =>
    value.kind === 'double'
      ? fromSorted(over, value, plain`(${BELOW} + ${ABOVE}) / 2`)
      : refuse('the median of anything but doubles'),
  quantile_disc: (over, value, share) =>
    fromSorted(
      over,
      value,
      plain`_all[greatest(1, CAST(ceil(cardinality(_all) * ${share}) AS BIGINT))]`,
    ),
};

/** Undefined for a function of one row. */
export function aggregateOf(call: CallNode, translate: Translate): Phrase | undefined {
  const spelling = SPELLINGS[call.function_name];
  if (!spelling) return undefined;
  const keys = call.order_bys.orders.map((order) => sortKey(translate(order.expression), order));
  const order = keys.length > 0 ? plain` ORDER BY ${keys}` : '';
  const filter = call.filter ? plain` FILTER (WHERE ${translate(call.filter)})` : '';
  const over: Over = (name, value) =>
    plain`${name}(${call.distinct ? 'DISTINCT ' : ''}${value}${order})${filter}`;
  const [value = plain`*`, setting = plain``] = argumentsOf(call).map(translate);
  return { ...spelling(over, value, setting), aggregates: true };
}
