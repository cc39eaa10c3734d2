import { expressionOf } from './expressions';
import { outputAt, outputsOf, type Outputs } from './outputs';
import {
  joined,
  listed,
  plain,
  quoted,
  type Context,
  type Phrase,
  type Relation,
  type Source,
} from './phrase';
import { nameIn, refuse, type SelectNode } from './tree';
import { sortKey } from './windows';

function groupingOf(node: SelectNode, outputs: Outputs): Phrase[] {
  const keys =
    node.aggregate_handling === 'FORCE_AGGREGATES'
      ? [...outputs.byName.values()].filter(
          ({ aggregates, uses }) => !aggregates && uses.length > 0,
        )
      : node.group_expressions.map(
          (key) => outputAt(key, outputs) ?? expressionOf(key, outputs.context),
        );
  if (keys.length === 0) return [];
  // Trino would read a bare number as a position.
  const written = keys.map((key) => (key.constant === undefined ? key : plain`true`));
  if (node.group_sets.length < 2) return [plain`GROUP BY ${written}`];
  const sets = node.group_sets.map(
    (set) => plain`(${written.filter((_, at) => set.includes(at))})`,
  );
  return [plain`GROUP BY GROUPING SETS (${sets})`];
}

/** ORDER BY, OFFSET and LIMIT. */
function endingOf({ modifiers }: SelectNode, outputs: Outputs): Phrase[] {
  const { byName, context } = outputs;
  return modifiers.flatMap((modifier) => {
    if (modifier.type === 'DISTINCT_MODIFIER' && modifier.distinct_on_targets.length === 0)
      return [];
    if (modifier.type === 'LIMIT_MODIFIER' && modifier.limit_type === 'ROW_COUNT') {
      const { offset, limit } = modifier;
      return [
        ...(offset ? [plain`OFFSET ${expressionOf(offset, context)}`] : []),
        ...(limit ? [plain`LIMIT ${expressionOf(limit, context)}`] : []),
      ];
    }
    if (modifier.type !== 'ORDER_MODIFIER') return refuse(`this ${modifier.type}`);
    const keys = modifier.orders.flatMap((order) => {
      const { expression } = order;
      const key =
        outputAt(expression, outputs) ??
        byName.get(nameIn(expression) ?? '') ??
        expressionOf(expression, context);
      return key.constant === undefined ? sortKey(key, order) : [];
    });
    return keys.length > 0 ? plain`ORDER BY ${keys}` : [];
  });
}

export function selectOf(
  node: SelectNode,
  source: Source,
  subquery: Context['subquery'],
): Relation {
  const outputs = outputsOf(node, source, subquery);
  const { byName, context, unnested } = outputs;
  const { where_clause, having, qualify, modifiers } = node;
  if (node.sample || (qualify && modifiers.length > 0)) refuse('a sample, or more after QUALIFY');
  const grouping = groupingOf(node, outputs);
  if (grouping.length > 0 && unnested.length > 0) refuse('unnest beside GROUP BY');
  const items = unnested.map((_, at) => `item${at}`).join(', ');
  const clauses = [
    ...(unnested.length > 0 ? [plain`CROSS JOIN UNNEST(${unnested}) u (${items})`] : []),
    ...(where_clause ? [plain`WHERE ${expressionOf(where_clause, context)}`] : []),
    ...grouping,
    ...(having ? [plain`HAVING ${expressionOf(having, context)}`] : []),
    ...endingOf(node, outputs),
  ];
  const kept = qualify ? [plain`${expressionOf(qualify, context)} AS _kept`] : [];
  const isDistinct = modifiers.some(({ type }) => type === 'DISTINCT_MODIFIER');
  // These have other rows if a column is left out.
  const needsAll =
    isDistinct || (grouping.length === 0 && joined([...byName.values()], '').aggregates);

  return {
    columns: new Map([...byName].map(([name, { kind }]) => [name, kind])),
    sql(wanted) {
      const shown = [...byName]
        .filter(([name]) => needsAll || wanted.includes(name))
        .map(([name, value]) => plain`${value} AS ${quoted(name)}`)
        .concat(kept);
      const { uses } = joined([...shown, ...clauses], '');
      const select = `SELECT ${isDistinct ? 'DISTINCT ' : ''}${listed(shown.map(({ sql }) => sql))}
        FROM (${source.sql(uses)}) t ${joined(clauses, ' ').sql}`;
      return qualify ? `SELECT ${listed(wanted.map(quoted))} FROM (${select}) WHERE _kept` : select;
    },
  };
}
