import { joinOf } from './join';
import { listed, type Relation, type Source } from './phrase';
import { selectOf } from './select';
import { refuse, type QueryNode, type TableNode } from './tree';
import { unionOf } from './union';

/** The tables and WITH queries that a query can name. */
export type Tables = ReadonlyMap<string, Relation>;

const ONE_ROW: Relation = { columns: new Map(), sql: () => `SELECT ${listed([])}` };

/** A WITH query is written out at each use, as Trino would run it anyway. */
export function relationOf(node: QueryNode, outer: Tables): Relation {
  const tables = new Map(outer);
  for (const { key, value } of node.cte_map.map) {
    if (value.aliases.length > 0) refuse('a WITH query that renames its columns');
    tables.set(key, relationOf(value.query_node, tables));
  }
  if (node.type === 'SET_OPERATION_NODE')
    return unionOf(
      node,
      node.children.map((child) => relationOf(child, tables)),
    );
  if (node.type !== 'SELECT_NODE') return refuse('anything but a query');
  return selectOf(node, sourceOf(node.from_table, tables), (inner) => relationOf(inner, tables));
}

function named(name: string, relation: Relation): Source {
  return { ...relation, tables: new Map([[name, [...relation.columns.keys()]]]) };
}

function sourceOf(node: TableNode, tables: Tables): Source {
  if ('column_name_alias' in node && node.column_name_alias.length > 0) refuse('renamed columns');
  switch (node.type) {
    case 'EMPTY':
      return named('', ONE_ROW);
    case 'BASE_TABLE': {
      const { alias, table_name: name } = node;
      return named(alias || name, tables.get(name) ?? refuse(`the unknown table ${name}`));
    }
    case 'SUBQUERY':
      return named(node.alias, relationOf(node.subquery.node, tables));
    case 'JOIN':
      return joinOf(node, sourceOf(node.left, tables), sourceOf(node.right, tables));
    default:
      return refuse(JSON.stringify(node).slice(0, 60));
  }
}
