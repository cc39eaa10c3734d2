import {
  currentOptions,
  frame,
  optionFields,
  unitOf,
  UNITS,
  type OptionField,
  type Options,
  type WidgetData,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import type { Stage } from './stage';

const QUERY = { measures: ['esg.data'], dimensions: ['esg.location', 'esg.kpi'] };

/** The options that the view answers for. The host applies those of the card. */
export function ownOptions(widget: WidgetDefinition): OptionField[] {
  return optionFields(widget).filter(({ name }) => widget.frameless || !(name in frame));
}

export function otherValues(field: OptionField, { cases }: Stage): unknown[] {
  const { control, choices, defaultValue, example, min, max } = field;
  if (control === 'switch') return [!defaultValue];
  if (control === 'unit') {
    const { kind, symbol } = unitOf(cases[0]?.[1].main.measures[0]?.unit ?? '');
    return [UNITS.find((unit) => unit.kind === kind && unit.symbol !== symbol)?.symbol ?? example];
  }
  if (example !== undefined) return [example];
  const free = typeof defaultValue === 'number' ? [min, max] : ['Other words'];
  const values = choices.length > 0 ? choices.map(({ value }) => value) : free;
  return values.filter((value) => value !== undefined && value !== defaultValue);
}

/** Ids differ from one drawing to the next, and say nothing about what it looks like. */
function markupWithoutIds(): string {
  return document.body.innerHTML
    .replace(/ (id|for|name|clip-path|aria-(labelledby|describedby|controls))="[^"]*"/g, '')
    .replace(/url\([^)]*#[^)]*\)/g, '');
}

/** A class, a data attribute or a CSS variable shows only if some rule uses it. */
const withoutHooks = (markup: string): string =>
  markup
    .replace(/ (class|data-[\w-]+)="[^"]*"| ?--[\w-]+:[^;"]*;/g, '')
    .replaceAll(' style=""', '');

/** Every element's computed style, which includes its box. It is slow, so it is a last resort. */
function computedStyles(): string {
  const names = [...getComputedStyle(document.body)].filter((name) => !name.startsWith('--'));
  return [...document.body.querySelectorAll('*')]
    .flatMap((element) =>
      [null, '::before', '::after'].flatMap((part) => {
        const style = getComputedStyle(element, part);
        return part && style.content === 'none'
          ? []
          : names.map((name) => style.getPropertyValue(name));
      }),
    )
    .join()
    .replace(/url\([^)]*#[^)]*\)/g, '');
}

/** Each value of each option must change what is drawn, or asked for, with some data. */
export async function optionProblems(stage: Stage): Promise<string[]> {
  const { widget, cases, draw } = stage;
  async function outcome(data: WidgetData, options: Options): Promise<string> {
    await (await draw({ data, options })).press('Home');
    const valid = currentOptions(widget, { version: widget.version, options });
    return markupWithoutIds() + JSON.stringify(widget.queries?.(QUERY, valid));
  }
  async function differs(
    before: string,
    data: WidgetData,
    from: Options,
    change: Options,
  ): Promise<boolean> {
    const after = await outcome(data, { ...from, ...change });
    if (after === before) return false;
    if (withoutHooks(after) !== withoutHooks(before)) return true;
    const styles = computedStyles();
    await outcome(data, from);
    return styles !== computedStyles();
  }
  const tried = cases.filter(([name]) => !/^(empty|only|many|10,000|tiny|huge|cut)/.test(name));
  const plain = new Map<string, string>();
  const problems = [];
  for (const field of ownOptions(widget)) {
    for (const value of otherValues(field, stage)) {
      let changed = false;
      for (const [name, data] of tried) {
        const key = name + JSON.stringify(field.when);
        if (!plain.has(key)) {
          plain.set(key, await outcome(data, { ...field.when }));
          if (plain.get(key) !== (await outcome(data, { ...field.when }))) {
            return [`${name}: two drawings of the same data and options differ.`];
          }
        }
        changed = await differs(
          plain.get(key) ?? '',
          data,
          { ...field.when },
          { [field.name]: value },
        );
        if (changed) break;
      }
      if (!changed) problems.push(`${field.name} set to ${JSON.stringify(value)} changes nothing.`);
    }
  }
  return problems;
}
