import { expressionOf } from './expressions';
import { phrase, plain, quoted, type Context, type Phrase, type Source } from './phrase';
import { nameIn, refuse, type Node, type SelectNode, type StarNode } from './tree';

/** A select list, with its stars written out. */
export interface Outputs {
  byName: Map<string, Phrase>;
  context: Context;
  /** The lists that it makes rows of, side by side. Their items are `u.item0`, `u.item1`... */
  unnested: Phrase[];
}

/** The source is known as `t`. A name means its column, or else an alias in the same list. */
export function outputsOf(
  { select_list }: SelectNode,
  source: Source,
  subquery: Context['subquery'],
): Outputs {
  const aliases = new Map<string, Phrase>();
  const unnested: Phrase[] = [];
  const context: Context = {
    subquery,
    column(name) {
      const kind = source.columns.get(name);
      if (kind) return { ...phrase(kind)`t.${quoted(name)}`, uses: [name] };
      return aliases.get(name) ?? refuse(`the unknown column ${name}`);
    },
    unnest: (list) => plain`u.item${unnested.push(list) - 1}`,
  };

  function ofStar(star: StarNode): [string, Phrase][] {
    if (star.columns || star.rename_list.length > 0) refuse('this kind of *');
    const replaced = new Map(star.replace_list.map(({ key, value }) => [key, value]));
    const names = star.relation_name
      ? source.tables.get(star.relation_name)
      : source.columns.keys();
    return [...(names ?? refuse(`the unknown table ${star.relation_name}`))]
      .filter((name) => !star.exclude_list.includes(name))
      .map((name) => {
        const node = replaced.get(name);
        return [name, node ? expressionOf(node, context) : context.column(name)];
      });
  }

  function ofItem(node: Node, at: number): [string, Phrase][] {
    const value = expressionOf(node, context);
    if (node.alias) aliases.set(node.alias, value);
    return [[node.alias || (nameIn(node) ?? `_${at}`), value]];
  }

  const byName = new Map<string, Phrase>();
  const all = select_list.flatMap((item, at) =>
    item.class === 'STAR' ? ofStar(item) : ofItem(item, at),
  );
  // As in DuckDB, the first of two columns keeps their name.
  all.forEach(([name, value], at) => byName.set(byName.has(name) ? `_${at}` : name, value));
  return { byName, context, unnested };
}

/** The output that a number in GROUP BY or ORDER BY stands for. */
export function outputAt(node: Node, { byName }: Outputs): Phrase | undefined {
  if (node.class !== 'CONSTANT') return undefined;
  return [...byName.values()][Number(node.literal.text) - 1] ?? refuse('a constant as a key');
}
