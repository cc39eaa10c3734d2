import {
  COLUMNS,
  currentOptions,
  defineWidget,
  optionFields,
  WIDGET_GROUPS,
  type DataShape,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import { array, boolean, isSchema, mixed, number, object, ref, string } from 'yup';
import { pluginMessages as messages, type Identity } from './plugins';

const SHAPE: DataShape = {
  measures: 1,
  groupings: 1,
  time: false,
  categories: 4,
  series: 0,
  additive: true,
};

const count = number().integer().min(1).required();
const method = mixed().test(
  'function',
  '${path} must be a function',
  (value) => typeof value === 'function',
);

const slots = array(
  object({
    role: string().oneOf(['dimension', 'measure']).required(),
    label: string().required(),
    optional: boolean(),
    max: number(),
  }),
).strict();

const NO_DEFAULT = 'its default export must come from defineWidget()';
const definition = object({
  type: string().required(),
  version: count,
  title: string().required(),
  description: string(),
  group: string().oneOf(WIDGET_GROUPS),
  size: object({
    w: count.max(COLUMNS.lg),
    h: count,
    minW: count.max(ref('w')),
    minH: count.max(ref('h')),
  }).required(),
  slots: object()
    .required()
    .test('slots', 'slots must come from dimension() and measure()', (value) =>
      slots.isValidSync(Object.values(value ?? {})),
    ),
  options: mixed().test(
    'schema',
    'options must be a yup object()',
    (value) => isSchema(value) && 'fields' in value,
  ),
  suits: method,
  view: method,
})
  .typeError(NO_DEFAULT)
  .required(NO_DEFAULT)
  .strict();

function assertDefinition(value: unknown): asserts value is WidgetDefinition {
  definition.validateSync(value);
}

/** A plugin may throw anything. */
export function causeOf(error: unknown): string {
  return typeof error === 'object' && error && 'message' in error
    ? String(error.message)
    : String(error);
}

/** The palette asks every widget these things, so one that throws must not take it down. */
function guarded(widget: WidgetDefinition): WidgetDefinition {
  const quietly = <Result>(ask: () => Result): Result | undefined => {
    try {
      return ask();
    } catch (error) {
      console.warn(messages.threw(widget.type, causeOf(error)));
      return undefined;
    }
  };
  const { starter, firstQuery } = widget;
  return {
    ...widget,
    suits: (shape) => quietly(() => widget.suits(shape)) || 0,
    starter: starter && ((available) => quietly(() => starter(available))),
    firstQuery: firstQuery && ((available) => quietly(() => firstQuery(available))),
  };
}

function withReason<Result>(check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw new Error(messages.badDefinition(causeOf(error)), { cause: error });
  }
}

export function identityOf(exported: unknown): Identity & { view?: unknown } {
  return withReason(() => definition.validateSync(exported));
}

/** A plugin's default export, fit for a registry. Throws the reason when it is not. */
export function checkedDefinition(
  exported: unknown,
  { type, version }: Identity,
): WidgetDefinition {
  return withReason(() => {
    assertDefinition(exported);
    const widget = defineWidget(exported);
    if (widget.type !== type || widget.version !== version) {
      throw new Error(messages.notAsListed(widget, { type, version }));
    }
    // The palette and the settings form do all this for every widget.
    currentOptions(widget, { version, options: {} });
    optionFields(widget);
    try {
      widget.suits(SHAPE);
    } catch (error) {
      throw new Error(messages.suitsThrew(causeOf(error)), { cause: error });
    }
    return guarded(widget);
  });
}
