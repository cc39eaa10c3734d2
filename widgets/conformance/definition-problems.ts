import {
  card,
  COLUMNS,
  currentOptions,
  dimensionSlots,
  frame,
  measureSlot,
  optionFields,
  type WidgetDefinition,
} from 'tessera-esg/registry';

const SHAPES = [true, false].flatMap((time) =>
  [0, 1, 5, 30, 5000].map((categories) => ({
    measures: 1,
    groupings: 1,
    time,
    categories,
    series: categories,
    additive: true,
  })),
);

/** The rules that a definition breaks. */
export function definitionProblems(widget: WidgetDefinition): string[] {
  const { w, h, minW, minH } = widget.size;
  const slots = Object.values(widget.slots);
  const optional = dimensionSlots(widget.slots).map((slot) => slot.optional);
  const names = Object.keys(currentOptions(widget, { version: widget.version, options: {} }));
  const rules: [rule: string, kept: boolean][] = [
    ['The title starts with a capital', /^\p{Lu}/u.test(widget.title)],
    ['The description has 10 to 60 characters', /^.{10,60}$/.test(widget.description ?? '')],
    ['The size fits the grid', minW >= 1 && minW <= w && w <= COLUMNS.lg && minH >= 1 && minH <= h],
    [
      'There is one measure slot at most',
      slots.filter(({ role }) => role === 'measure').length < 2,
    ],
    ['Slots have different labels', new Set(slots.map(({ label }) => label)).size === slots.length],
    ['Optional slots come last', optional.join() === optional.toSorted().join()],
    [
      '`suits` rates any data from 0 to 1',
      SHAPES.every((shape) => widget.suits(shape) >= 0 && widget.suits(shape) <= 1),
    ],
    [
      'A widget on a card has the `frame` options, or those of `card` if it shows no figures',
      widget.frameless ||
        Object.keys(measureSlot(widget.slots) ? frame : card).every((name) => names.includes(name)),
    ],
    ...optionFields(widget).flatMap(({ name, label, control, min, max, when }): typeof rules => [
      [`${name} has a default`, names.includes(name)],
      [`${name} has a label that starts with a capital`, /^\p{Lu}/u.test(label)],
      [`${name} has a min and a max`, control !== 'slider' || Number(min) < Number(max)],
      [
        `${name} depends only on options that exist`,
        Object.keys(when ?? {}).every((other) => names.includes(other)),
      ],
    ]),
  ];
  return rules.flatMap(([rule, kept]) => (kept ? [] : `Broken rule: ${rule}.`));
}
