import { commonKind, listed, quoted, type Kind, type Relation } from './phrase';
import { refuse, type UnionNode } from './tree';

/** For each column of the union, the part's own column that goes there. */
type Feeding = Map<string, string>;

function feedingOf({ setop_type }: UnionNode, part: Relation, first = part): Feeding {
  const own = [...part.columns.keys()];
  const names = setop_type === 'UNION_BY_NAME' ? own : [...first.columns.keys()];
  return new Map(own.map((name, at) => [names[at] ?? refuse('a union of unlike parts'), name]));
}

function partSql(part: Relation, feeding: Feeding, wanted: string[]): string {
  const items = wanted.map((name) => {
    const own = feeding.get(name);
    return `${own ? quoted(own) : 'NULL'} AS ${quoted(name)}`;
  });
  return `SELECT ${listed(items)} FROM (${part.sql(wanted.flatMap((name) => feeding.get(name) ?? []))})`;
}

export function unionOf(node: UnionNode, parts: Relation[]): Relation {
  if (!node.setop_type.startsWith('UNION') || node.modifiers.length > 0) {
    refuse('any set operation but a plain UNION');
  }
  const fed = parts.map((part) => ({ part, feeding: feedingOf(node, part, parts[0]) }));
  const columns = new Map<string, Kind>();
  for (const { part, feeding } of fed) {
    for (const [name, own] of feeding) {
      const kinds = [part.columns.get(own), columns.get(name)];
      columns.set(name, commonKind(kinds.map((kind = 'plain') => ({ kind }))));
    }
  }
  return {
    columns,
    sql(wanted) {
      // Without ALL, each column has a say in which rows are alike.
      const shown = node.setop_all ? wanted : [...columns.keys()];
      const selects = fed.map(({ part, feeding }) => partSql(part, feeding, shown));
      return selects.join(node.setop_all ? ' UNION ALL ' : ' UNION ');
    },
  };
}
