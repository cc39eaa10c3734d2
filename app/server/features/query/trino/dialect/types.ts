import { phrase, plain, stringOf, type Kind, type Phrase } from './phrase';
import { refuse, type ConstantNode, type TypeNode } from './tree';

export interface Type {
  sql: string;
  kind: Kind;
}

const TYPES: Record<string, Type> = {
  BOOLEAN: { sql: 'BOOLEAN', kind: 'plain' },
  TINYINT: { sql: 'TINYINT', kind: 'plain' },
  INTEGER: { sql: 'INTEGER', kind: 'plain' },
  BIGINT: { sql: 'BIGINT', kind: 'plain' },
  UBIGINT: { sql: 'DECIMAL(20,0)', kind: 'decimal' },
  HUGEINT: { sql: 'DECIMAL(38,0)', kind: 'decimal' },
  DOUBLE: { sql: 'DOUBLE', kind: 'double' },
  VARCHAR: { sql: 'VARCHAR', kind: 'plain' },
  DATE: { sql: 'DATE', kind: 'date' },
  TIME: { sql: 'TIME(6)', kind: 'plain' },
  'MAP(VARCHAR, VARCHAR)': { sql: 'MAP(VARCHAR, VARCHAR)', kind: 'map' },
};

/** Trino's type for one of DuckDB's. */
export function typeNamed(name: string): Type {
  if (/^DECIMAL\(\d+,\d+\)$/.test(name)) return { sql: name, kind: 'decimal' };
  return TYPES[name] ?? refuse(`the type ${name}`);
}

export function typeOf({ type_name, children }: TypeNode): Type {
  const name = type_name.toUpperCase();
  const inner = children.map((one) => (one.class === 'TYPE' ? typeOf(one).sql : one.literal.text));
  if (name === 'LIST') return { sql: `ARRAY(${inner.join()})`, kind: 'list' };
  return typeNamed(inner.length > 0 ? `${name}(${inner.join()})` : name);
}

export function constantOf({ literal: { kind, text } }: ConstantNode): Phrase {
  const number = text.startsWith('-') ? `(${text})` : text;
  switch (kind) {
    case 'STRING':
      return { ...plain`${stringOf(text)}`, constant: text };
    case 'NULL_LITERAL':
      return { ...plain`NULL`, constant: null };
    case 'BOOLEAN':
      return plain`${text}`;
    case 'INTEGER':
      return {
        ...plain`${number}`,
        ...(Number.isSafeInteger(Number(text)) && { constant: Number(text) }),
      };
    case 'NUMERIC':
      return phrase(/e/i.test(text) ? 'double' : 'decimal')`${number}`;
    default:
      return refuse(`a constant of the kind ${kind}`);
  }
}
