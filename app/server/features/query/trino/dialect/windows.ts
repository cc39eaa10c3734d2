import { sortable } from './lists';
import { phrase, plain, type Context, type Phrase, type Translate } from './phrase';
import { argumentsOf, refuse, type Node, type OrderNode, type WindowNode } from './tree';

/** A column that every record has for Trino alone: its place among all records. */
export const ORDINAL = 'ordinal';

const COUNTING = ['row_number', 'rank', 'dense_rank', 'count', 'count_if'];
const KEEPING_KIND = ['sum', 'min', 'max', 'lag', 'first_value', 'last_value'];

/** Both engines put nulls last unless they are told otherwise. */
export function sortKey(value: Phrase, { type, null_order }: OrderNode): Phrase {
  return plain`${value}${type === 'DESCENDING' ? ' DESC' : ''}${null_order === 'NULLS FIRST' ? ' NULLS FIRST' : ''}`;
}

const BOUNDS: Record<string, string> = {
  UNBOUNDED_PRECEDING: 'UNBOUNDED PRECEDING',
  UNBOUNDED_FOLLOWING: 'UNBOUNDED FOLLOWING',
  CURRENT_ROW_ROWS: 'CURRENT ROW',
};

function frameOf({ start, start_expr, end, end_expr }: WindowNode, translate: Translate): Phrase {
  if (start === 'UNBOUNDED_PRECEDING' && end === 'CURRENT_ROW_RANGE') return plain``;
  const bound = (name: string, rows: Node | null): Phrase | string =>
    name === 'EXPR_PRECEDING_ROWS' && rows
      ? plain`${translate(rows)} PRECEDING`
      : (BOUNDS[name] ?? refuse(`a frame with ${name}`));
  return plain`ROWS BETWEEN ${bound(start, start_expr)} AND ${bound(end, end_expr)}`;
}

/** Trino's windows have no FILTER either, but their aggregates pass over nulls. */
function valuesOf(node: WindowNode, translate: Translate): Phrase[] {
  const values = argumentsOf(node).map(translate);
  const [value = plain`1`] = values;
  return node.filter_expr
    ? [phrase(value.kind)`IF(${translate(node.filter_expr)}, ${value})`]
    : values;
}

/** Trino's windows have no DISTINCT. A value's ranks from both ends add up to one more than the count. */
function countDistinct(counted: Node, partition: Phrase, translate: Translate): Phrase {
  const isRow = counted.class === 'FUNCTION' && counted.function_name === 'row';
  const values = (isRow ? argumentsOf(counted) : [counted]).map(translate);
  const rank = (direction: string): Phrase =>
    plain`dense_rank() OVER (${partition} ORDER BY ${values.map((one) => plain`${one} ${direction}`)})`;
  const nulls = isRow ? 0 : plain`max(IF(${values} IS NULL, 1, 0)) OVER (${partition})`;
  return plain`(${rank('NULLS LAST')} + ${rank('DESC NULLS FIRST')} - 1 - ${nulls})`;
}

export function windowOf(node: WindowNode, context: Context, translate: Translate): Phrase {
  const { function_name: name, partitions, orders } = node;
  if (node.arg_orders.length > 0 || node.exclude_clause !== 'NO_OTHER') {
    refuse(`these settings of ${name} in a window`);
  }
  const keys = partitions.map((key) => sortable(translate(key)));
  const partition = keys.length > 0 ? plain`PARTITION BY ${keys}` : plain``;
  const [first] = argumentsOf(node);
  if (node.distinct) {
    if (!first || orders.length > 0 || node.filter_expr) {
      return refuse('DISTINCT in an ordered or filtered window');
    }
    if (name === 'count') return countDistinct(first, partition, translate);
    if (name === 'list')
      return phrase('list')`map_keys(histogram(${translate(first)}) OVER (${partition}))`;
    return refuse(`${name} of DISTINCT values in a window`);
  }

  if (![...COUNTING, ...KEEPING_KIND].includes(name)) refuse(`${name} in a window`);
  const sorted = orders.map((order) => sortKey(translate(order.expression), order));
  // Trino works a WITH query out afresh for each use, and each must number the records alike.
  if (name === 'row_number' && sorted.length === 0) sorted.push(context.column(ORDINAL));
  const order = sorted.length > 0 ? plain`ORDER BY ${sorted}` : '';
  const values = valuesOf(node, translate);
  const nulls = node.ignore_nulls ? ' IGNORE NULLS' : '';
  const kind = KEEPING_KIND.includes(name) ? values[0]?.kind : undefined;
  return phrase(
    kind ?? 'plain',
  )`${name}(${values})${nulls} OVER (${partition} ${order} ${frameOf(node, translate)})`;
}
