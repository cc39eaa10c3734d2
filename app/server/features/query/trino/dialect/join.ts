import { expressionOf } from './expressions';
import { joined, listed, phrase, plain, quoted, type Phrase, type Source } from './phrase';
import { refuse, type JoinNode } from './tree';

/** Where both sides have a column of one name, the left one's is kept. */
export function joinOf(node: JoinNode, left: Source, right: Source): Source {
  const { join_type: type, using_columns: keys, condition } = node;
  if (!['INNER', 'LEFT'].includes(type) || node.ref_type !== 'REGULAR') {
    refuse('any join but an inner or a left one');
  }
  const columns = new Map([
    ...left.columns,
    ...[...right.columns].filter(([name]) => !left.columns.has(name)),
  ]);
  const sideOf = (name: string): string => (left.columns.has(name) ? 'l' : 'r');
  function column(name: string): Phrase {
    const kind = columns.get(name) ?? refuse(`the unknown column ${name}`);
    return { ...phrase(kind)`${sideOf(name)}.${quoted(name)}`, uses: [name] };
  }
  const nested = (): never => refuse('unnest or a subquery in the condition of a join');
  const matches = condition
    ? expressionOf(condition, { column, unnest: nested, subquery: nested })
    : joined(
        keys.map((key) => plain`l.${quoted(key)} = r.${quoted(key)}`),
        ' AND ',
      );
  const isClear = (names: string[]): boolean => names.every((name) => sideOf(name) === 'r');
  return {
    columns,
    tables: new Map([...left.tables, ...[...right.tables].filter(([, names]) => isClear(names))]),
    sql(wanted) {
      const read = [...wanted, ...matches.uses];
      const from = (side: string): string[] => [
        ...new Set([...keys, ...read.filter((name) => sideOf(name) === side)]),
      ];
      return `SELECT ${listed(wanted.map((name) => column(name).sql))}
        FROM (${left.sql(from('l'))}) l ${type} JOIN (${right.sql(from('r'))}) r ON ${matches.sql}`;
    },
  };
}
