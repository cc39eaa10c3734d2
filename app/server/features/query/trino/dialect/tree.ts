// The parts of DuckDB's parse tree that the dialect reads, as `json_serialize_sql` writes them.

export type Parsed =
  { error: false; statements: { node: QueryNode }[] } | { error: true; error_message: string };

export type QueryNode = SelectNode | UnionNode;

interface AnyQuery {
  modifiers: Modifier[];
  cte_map: { map: { key: string; value: { query_node: QueryNode; aliases: string[] } }[] };
}

export interface SelectNode extends AnyQuery {
  type: 'SELECT_NODE';
  select_list: (Node | StarNode)[];
  from_table: TableNode;
  where_clause: Node | null;
  group_expressions: Node[];
  /** Positions in `group_expressions`. There are several sets only in a roll-up. */
  group_sets: number[][];
  /** FORCE_AGGREGATES is GROUP BY ALL. */
  aggregate_handling: string;
  having: Node | null;
  qualify: Node | null;
  sample: object | null;
}

export interface UnionNode extends AnyQuery {
  type: 'SET_OPERATION_NODE';
  setop_type: string;
  setop_all: boolean;
  children: QueryNode[];
}

type Modifier =
  | { type: 'DISTINCT_MODIFIER'; distinct_on_targets: Node[] }
  | { type: 'ORDER_MODIFIER'; orders: OrderNode[] }
  | { type: 'LIMIT_MODIFIER'; limit: Node | null; offset: Node | null; limit_type: string };

export interface OrderNode {
  type: string;
  null_order: string;
  expression: Node;
}

export type TableNode =
  | { type: 'EMPTY' }
  | { type: 'BASE_TABLE'; alias: string; table_name: string; column_name_alias: string[] }
  | { type: 'SUBQUERY'; alias: string; subquery: { node: QueryNode }; column_name_alias: string[] }
  | JoinNode;

export interface JoinNode {
  type: 'JOIN';
  left: TableNode;
  right: TableNode;
  join_type: string;
  ref_type: string;
  using_columns: string[];
  condition: Node | null;
}

export interface StarNode {
  class: 'STAR';
  exclude_list: string[];
  replace_list: { key: string; value: Node }[];
  rename_list: unknown[];
  relation_name: string;
  columns: boolean;
}

export interface ConstantNode {
  class: 'CONSTANT';
  literal: { kind: string; text: string };
}

export interface CastNode {
  class: 'CAST';
  child: Node;
  try_cast: boolean;
  type_expr: TypeNode;
}

export interface TypeNode {
  class: 'TYPE';
  type_name: string;
  children: (TypeNode | ConstantNode)[];
}

export interface CaseNode {
  class: 'CASE';
  case_checks: { when_expr: Node; then_expr: Node }[];
  else_expr: Node;
}

export interface CallNode {
  class: 'FUNCTION';
  function_name: string;
  arguments: { name: string; expression: Node }[];
  distinct: boolean;
  filter: Node | null;
  order_bys: { orders: OrderNode[] };
}

export interface WindowNode {
  class: 'WINDOW';
  function_name: string;
  arguments: { expression: Node }[];
  distinct: boolean;
  partitions: Node[];
  orders: OrderNode[];
  start: string;
  end: string;
  start_expr: Node | null;
  end_expr: Node | null;
  filter_expr: Node | null;
  ignore_nulls: boolean;
  exclude_clause: string;
  arg_orders: OrderNode[];
}

export interface OperatorNode {
  class: 'OPERATOR' | 'CONJUNCTION';
  type: string;
  children: Node[];
}

export type Node = { alias: string } & (
  | ConstantNode
  | CastNode
  | CaseNode
  | CallNode
  | WindowNode
  | OperatorNode
  | { class: 'COLUMN_REF'; column_names: string[] }
  | { class: 'COMPARISON'; type: string; left: Node; right: Node }
  | { class: 'BETWEEN'; input: Node; lower: Node; upper: Node }
  | { class: 'LAMBDA'; lhs: Node; expr: Node }
  | {
      class: 'SUBQUERY';
      comparison_type: string;
      child: Node | null;
      subquery: { node: QueryNode };
    }
);

export const argumentsOf = (call: CallNode | WindowNode): Node[] =>
  call.arguments.map(({ expression }) => expression);

/** The name in a reference to a column. A qualified one has none. */
export function nameIn(node: Node): string | undefined {
  const [name, ...more] = node.class === 'COLUMN_REF' ? node.column_names : [];
  return more.length === 0 ? name : undefined;
}

/** A guess could give a wrong figure, so whatever the dialect does not know is an error. */
export function refuse(what: string): never {
  throw new Error(`The Trino dialect cannot write ${what}.`);
}
