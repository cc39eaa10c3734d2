import {
  frame,
  optionFields,
  PALETTES,
  WIDGET_GROUPS,
  type OptionField,
  type WidgetDefinition,
} from 'tessera-esg/registry';

// Markdown about widgets, from their definitions: for docs/widget-reference.md and Storybook.

const code = (value: unknown): string =>
  `\`${typeof value === 'string' && value ? value : JSON.stringify(value)}\``;

function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

export function overviewOf(widget: WidgetDefinition): string {
  const { description, type, version, size } = widget;
  return [
    description && `${description.replace(/\.$/, '')}.`,
    `Type ${code(type)}, options version ${version}.`,
    `It starts at ${size.w} columns by ${size.h} rows, and shrinks to ${size.minW} by ${size.minH}.`,
    widget.frameless && 'It stands on no card.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function slotsOf({ slots }: WidgetDefinition): string {
  const rows = Object.entries(slots).map(([name, slot]) => {
    if (slot.role === 'measure') {
      return [code(name), slot.label, slot.max > 1 ? `1 to ${slot.max} measures` : 'A measure'];
    }
    const takes = [
      slot.optional ? 'An optional grouping' : 'A grouping',
      slot.prefers && `by ${slot.prefers === 'time' ? 'date' : 'category'} if there is one`,
      slot.top && `the top ${slot.top} and Other`,
    ];
    return [code(name), slot.label, takes.filter(Boolean).join(', ')];
  });
  return rows.length > 0 ? table(['Slot', 'Label', 'Takes'], rows) : '';
}

const VALUES: Partial<Record<OptionField['control'], string>> = {
  switch: '`true`, `false`',
  color: 'A colour, such as `#0d7463`',
  palette: 'A [palette](#palettes)',
  unit: 'A unit',
  link: 'An address',
  image: 'An image',
  padding: '`top`, `right`, `bottom` and `left`',
  indicators: 'Indicators for each key',
};

const NEEDS: Record<NonNullable<OptionField['needs']>, string> = {
  series: 'several series',
  groupings: 'several groupings',
  time: 'dates first',
  categories: 'categories first',
  indicator: "an indicator's own values",
  target: 'a measure that can have a recorded target',
  amounts: 'no ratio',
};

function valuesOf({ control, choices, min, max, defaultValue }: OptionField): string {
  const listed = choices.map(({ value }) => code(value));
  if (VALUES[control]) return VALUES[control];
  if (listed.length > 0) return listed.join(', ');
  if (typeof defaultValue === 'string') return max ? `Text, up to ${max} characters` : 'Text';
  if (min !== undefined && max !== undefined) return `${min} to ${max}`;
  if (min !== undefined) return `${min} or more`;
  return max === undefined ? 'A number' : `Up to ${max}`;
}

/** What an option does, and when it applies. */
export function notesOf({ help, when = {}, needs }: OptionField): string {
  const conditions = [
    ...Object.entries(when).map(([name, value]) => `${code(name)} set to ${code(value)}`),
    ...(needs ? [NEEDS[needs]] : []),
  ];
  return [help, conditions.length > 0 && `Only with ${conditions.join(' and ')}.`]
    .filter(Boolean)
    .join(' ');
}

const LONGEST_DEFAULT = 40;

export const isBrief = ({ defaultValue }: OptionField): boolean =>
  String(JSON.stringify(defaultValue)).length <= LONGEST_DEFAULT;

const rowOf = (field: OptionField): string[] => [
  code(field.name),
  `${field.label}. ${notesOf(field)}`.trim(),
  valuesOf(field),
  isBrief(field) ? code(field.defaultValue) : 'Supplied',
];

const optionTable = (fields: OptionField[]): string =>
  fields.length > 0 ? table(['Option', 'Does', 'Values', 'Default'], fields.map(rowOf)) : '';

/** A widget may replace a card option with its own, which is then listed with the widget. */
function isCardOption(widget: WidgetDefinition, { name }: OptionField): boolean {
  const schemaIn = (fields: object): unknown => new Map(Object.entries(fields)).get(name);
  return !widget.frameless && schemaIn(widget.options.fields) === schemaIn(frame);
}

export function widgetReference(widgets: readonly WidgetDefinition[]): string {
  const cardOptions = new Map(
    widgets.flatMap((widget) =>
      optionFields(widget)
        .filter((field) => isCardOption(widget, field))
        .map((field) => [field.name, field] as const),
    ),
  );
  const groups = WIDGET_GROUPS.map((name) => ({
    name,
    members: widgets
      .filter(({ group = 'More' }) => group === name)
      .sort((a, b) => a.title.localeCompare(b.title, 'en')),
  })).filter(({ members }) => members.length > 0);
  const link = ({ title }: WidgetDefinition): string =>
    `[${title}](#${title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-')})`;
  const parts = [
    '# Widget reference',
    "`npm run docs:widgets` writes this page from the widgets' definitions.",
    table(
      ['Group', 'Widgets'],
      groups.map(({ name, members }) => [name, members.map(link).join(', ')]),
    ),
    '## Card options',
    'Every widget that stands on a card has these, beside its own.',
    optionTable([...cardOptions.values()]),
    '## Palettes',
    table(
      ['Value', 'Name'],
      Object.entries(PALETTES).map(([name, { title }]) => [code(name), title]),
    ),
    ...groups.flatMap(({ name, members }) => [
      `## ${name}`,
      ...members.flatMap((widget) => [
        `### ${widget.title}`,
        overviewOf(widget),
        slotsOf(widget),
        optionTable(optionFields(widget).filter((field) => !isCardOption(widget, field))),
      ]),
    ]),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
