import { commonKind, phrase, plain, stringOf, type Phrase } from './phrase';
import { refuse } from './tree';

const list = phrase('list');

/** Trino's limits on the items in one `ARRAY[]`, and in one `sequence()`. */
const MOST_ITEMS = 250;
const LONGEST_SEQUENCE = 10_000;

/** Trino takes seconds to plan a few thousand constants, but not one text that holds them. */
function asJson(items: Phrase[]): Phrase | undefined {
  const values = items.map(({ constant }) => constant);
  const [type, other] = new Set(values.filter((one) => one !== null).map((one) => typeof one));
  if (other || (type !== 'string' && type !== 'number')) return undefined;
  return list`CAST(json_parse(${stringOf(JSON.stringify(values))}) AS ARRAY(${type === 'string' ? 'VARCHAR' : 'BIGINT'}))`;
}

export function listOf(items: Phrase[]): Phrase {
  const packed = asJson(items);
  if (packed) return packed;
  if (items.length <= MOST_ITEMS) return list`ARRAY[${items}]`;
  const parts = Array.from({ length: Math.ceil(items.length / MOST_ITEMS) }, (_, at) =>
    listOf(items.slice(at * MOST_ITEMS, (at + 1) * MOST_ITEMS)),
  );
  return list`flatten(${listOf(parts)})`;
}

/** It leaves out its end, and may be empty. Each end is written once, since length slows planning. */
export function rangeOf(from: Phrase, until: Phrase, step: Phrase = plain`1`): Phrase {
  const stride = plain`(BIGINT '${LONGEST_SEQUENCE}' * ${step})`;
  const parts = plain`transform(sequence(_ends[1], _ends[2], ${stride}),
    _from -> sequence(_from, least(_from + ${stride} - 1, _ends[2]), ${step}))`;
  return list`transform(ARRAY[ROW(${from}, ${until} - 1)],
    _ends -> CASE _ends[1] <= _ends[2] WHEN true THEN flatten(${parts}) WHEN false THEN ARRAY[] END)[1]`;
}

/** Null where there is no such item, for which Trino's own brackets fail. */
export function itemOf(holder: Phrase, key: Phrase): Phrase {
  if (holder.kind === 'map') return plain`element_at(${holder}, ${key})`;
  if (holder.kind === 'list') return plain`element_at(${holder}, nullif(${key}, 0))`;
  return refuse('a subscript of anything but a list or a map');
}

/** The value that goes with a key. A CASE of thousands is more than Trino can compile. */
export function lookUp(key: Phrase, keys: Phrase[], values: Phrase[]): Phrase {
  return phrase(commonKind(values))`element_at(map(${listOf(keys)}, ${listOf(values)}), ${key})`;
}

/** What stands for a value in PARTITION BY, where Trino takes no map, nor a list with nulls. */
export function sortable(value: Phrase): Phrase {
  if (value.kind === 'map') return plain`json_format(CAST(map_entries(${value}) AS JSON))`;
  return value.kind === 'list' ? plain`json_format(CAST(${value} AS JSON))` : value;
}
