import { aggregateOf } from './aggregates';
import { functionOf } from './functions';
import { itemOf, listOf, lookUp } from './lists';
import {
  commonKind,
  joined,
  phrase,
  plain,
  quoted,
  type Context,
  type Phrase,
  type Translate,
} from './phrase';
import {
  argumentsOf,
  nameIn,
  refuse,
  type CallNode,
  type CaseNode,
  type Node,
  type OperatorNode,
} from './tree';
import { constantOf, typeOf } from './types';
import { windowOf } from './windows';

const SIGNS: Record<string, string> = {
  COMPARE_EQUAL: '=',
  COMPARE_NOTEQUAL: '<>',
  COMPARE_DISTINCT_FROM: 'IS DISTINCT FROM',
  COMPARE_NOT_DISTINCT_FROM: 'IS NOT DISTINCT FROM',
  COMPARE_LESSTHAN: '<',
  COMPARE_LESSTHANOREQUALTO: '<=',
  COMPARE_GREATERTHAN: '>',
  COMPARE_GREATERTHANOREQUALTO: '>=',
};

const MOST_BRANCHES = 20;

export function expressionOf(node: Node, context: Context): Phrase {
  const translate: Translate = (inner) => expressionOf(inner, context);
  switch (node.class) {
    case 'CONSTANT':
      return constantOf(node);
    case 'COLUMN_REF':
      return referenceOf(node.column_names, context);
    case 'CAST': {
      const { sql, kind } = typeOf(node.type_expr);
      return phrase(
        kind,
      )`${node.try_cast ? 'TRY_CAST' : 'CAST'}(${translate(node.child)} AS ${sql})`;
    }
    case 'COMPARISON':
      return plain`(${translate(node.left)} ${SIGNS[node.type] ?? refuse(node.type)} ${translate(node.right)})`;
    case 'BETWEEN':
      return plain`(${translate(node.input)} BETWEEN ${translate(node.lower)} AND ${translate(node.upper)})`;
    case 'CONJUNCTION':
    case 'OPERATOR':
      return operatorOf(node, node.children.map(translate));
    case 'CASE':
      return caseOf(node, translate);
    case 'FUNCTION':
      return aggregateOf(node, translate) ?? callOf(node, context, translate);
    case 'WINDOW':
      return windowOf(node, context, translate);
    case 'LAMBDA': {
      const name = nameIn(node.lhs) ?? refuse('a lambda of several parameters');
      const parameter = plain`${quoted(`_${name}`)}`;
      const column = (other: string): Phrase =>
        other === name ? parameter : context.column(other);
      return plain`${parameter} -> ${expressionOf(node.expr, { ...context, column })}`;
    }
    case 'SUBQUERY': {
      if (!node.child || node.comparison_type !== 'COMPARE_EQUAL')
        return refuse('a subquery without IN');
      const { columns, sql } = context.subquery(node.subquery.node);
      return plain`(${translate(node.child)} IN (${sql([...columns.keys()])}))`;
    }
    default:
      return refuse(JSON.stringify(node).slice(0, 60));
  }
}

/** The only structs are a map's entries, whose fields Trino knows by position. */
const ENTRY = ['key', 'value'];

function referenceOf([name = '', field, ...more]: string[], context: Context): Phrase {
  if (field === undefined) return context.column(name);
  if (!ENTRY.includes(field) || more.length > 0) return refuse('a qualified column');
  return plain`${context.column(name)}[${ENTRY.indexOf(field) + 1}]`;
}

function operatorOf({ type }: OperatorNode, all: Phrase[]): Phrase {
  const [first = plain``, ...rest] = all;
  switch (type) {
    case 'CONJUNCTION_AND':
      return plain`(${joined(all, ' AND ')})`;
    case 'CONJUNCTION_OR':
      return plain`(${joined(all, ' OR ')})`;
    case 'OPERATOR_NOT':
      return plain`(NOT ${first})`;
    case 'OPERATOR_IS_NULL':
      return plain`(${first} IS NULL)`;
    case 'OPERATOR_IS_NOT_NULL':
      return plain`(${first} IS NOT NULL)`;
    case 'COMPARE_IN':
      return plain`(${first} IN (${rest}))`;
    case 'OPERATOR_COALESCE':
      return rest.length > 0 ? phrase(commonKind(all))`coalesce(${all})` : first;
    case 'ARRAY_CONSTRUCTOR':
      return listOf(all);
    case 'ARRAY_EXTRACT':
      return itemOf(first, joined(rest, ''));
    default:
      return refuse(type);
  }
}

function callOf(call: CallNode, context: Context, translate: Translate): Phrase {
  const [first, second] = argumentsOf(call);
  if (
    call.function_name === 'struct_pack' &&
    call.arguments.map(({ name }) => name).join() === ENTRY.join()
  ) {
    return plain`ROW(${argumentsOf(call).map(translate)})`;
  }
  if (call.function_name === 'unnest' && first && !second) return context.unnest(translate(first));
  if (
    call.function_name === '+' &&
    first &&
    second?.class === 'FUNCTION' &&
    second.function_name === 'to_months'
  ) {
    return phrase(
      'date',
    )`date_add('month', ${argumentsOf(second).map(translate)}, ${translate(first)})`;
  }
  return functionOf(call.function_name, argumentsOf(call).map(translate));
}

function caseOf(node: CaseNode, translate: Translate): Phrase {
  const long = node.case_checks.length > MOST_BRANCHES && asLookUp(node, translate);
  if (long) return long;
  const otherwise = translate(node.else_expr);
  const branches = node.case_checks.map(({ when_expr, then_expr }) => {
    const result = translate(then_expr);
    return phrase(result.kind)`WHEN ${translate(when_expr)} THEN ${result}`;
  });
  return phrase(
    commonKind([...branches, otherwise]),
  )`CASE ${joined(branches, ' ')} ELSE ${otherwise} END`;
}

/** A CASE that only gives a constant for each constant value of one column. */
function asLookUp({ case_checks, else_expr }: CaseNode, translate: Translate): Phrase | undefined {
  const pairs = case_checks.flatMap(({ when_expr: test, then_expr: value }) =>
    test.class === 'COMPARISON' &&
    test.type === 'COMPARE_EQUAL' &&
    test.right.class === 'CONSTANT' &&
    value.class === 'CONSTANT'
      ? { subject: translate(test.left), key: translate(test.right), value: translate(value) }
      : [],
  );
  const subject = pairs[0]?.subject;
  const keys = pairs.map(({ key }) => key);
  const fits =
    translate(else_expr).sql === 'NULL' &&
    pairs.every((pair) => pair.subject.sql === subject?.sql) &&
    new Set(keys.map(({ sql }) => sql)).size === case_checks.length;
  return subject && fits
    ? lookUp(
        subject,
        keys,
        pairs.map(({ value }) => value),
      )
    : undefined;
}
