import {
  currentOptions,
  dimensionSlots,
  measureSlot,
  THEMES,
  unitLabel,
  currencySign,
  type Example,
  type WidgetDefinition,
  type WidgetViewProps,
} from 'tessera-esg/registry';
import { MARKUP, roomFor } from '../kit/test-cases';
import { contrastProblems } from './contrast-problems';
import { definitionProblems } from './definition-problems';
import type { CheckName } from './names';
import { nonsenseIn } from './nonsense';
import { optionProblems, otherValues, ownOptions } from './option-problems';
import { openStage, settled, type Stage } from './stage';
import { textProblems } from './text-problems';

type Setting = Partial<WidgetViewProps>;

const LARGE = /^(many|10,000)/;
const TINY = [
  [0, 0],
  [12, 12],
  [45, 200],
  [90, 40],
  [500, 0],
].map(([width = 0, height = 0]) => ({ width, height }));

async function problemsOf(
  { draw }: Stage,
  name: string,
  setting: Setting,
  withText = true,
): Promise<string[]> {
  try {
    const { tile } = await draw(setting);
    const nonsense = nonsenseIn(tile);
    const found = nonsense ? [`draws ${nonsense}`] : withText ? textProblems(tile) : [];
    return found.map((problem) => `${name}: ${problem}`);
  } catch (error) {
    return [`${name}: throws ${String(error)}`];
  }
}

function settingsFor(stage: Stage): [string, Setting][] {
  const { widget, full } = stage;
  const { h, minW, minH } = widget.size;
  const smallest = roomFor(widget, minW, minH);
  const usual: [string, Setting][] = [
    ['default size', {}],
    ['smallest, dark, RTL', { size: smallest, direction: 'rtl', theme: THEMES.dark }],
  ];
  if (!full) return usual;
  const changed = ownOptions(widget)
    .filter(({ control }) => control !== 'palette')
    .flatMap((field) =>
      otherValues(field, stage).map((value): [string, Setting] => [
        `${field.name} ${JSON.stringify(value)}`,
        { options: { ...field.when, [field.name]: value } },
      ]),
    );
  return [
    ...usual,
    ['phone', { size: { ...roomFor(widget, 1, h), width: 300 } }],
    ['wide', { size: roomFor(widget, 24, minH) }],
    ...changed,
  ];
}

function optionsOf(widget: WidgetDefinition, { version, options = {} }: Example): Setting {
  return { options: currentOptions(widget, { version: version ?? widget.version, options }) };
}

const CHECKS: Record<CheckName, (stage: Stage) => Promise<string[]>> = {
  'describes itself and its options': async ({ widget }) => definitionProblems(widget),

  async 'draws awkward data with its text apart and inside the frame'(stage) {
    const problems = [];
    for (const [at, [place, setting]] of settingsFor(stage).entries()) {
      for (const [name, data] of stage.cases) {
        if (name.startsWith('10,000') && at >= (stage.full ? 2 : 1)) continue;
        const own = optionsOf(stage.widget, stage.examples[name] ?? {}).options;
        const options = { ...(name in stage.examples && own), ...setting.options };
        problems.push(
          ...(await problemsOf(stage, `${name}, ${place}`, { ...setting, data, options })),
        );
      }
    }
    return problems;
  },

  async 'survives a tiny tile'(stage) {
    const cases = stage.cases.filter(([name], at) => (stage.full ? !LARGE.test(name) : at < 3));
    const problems = [];
    for (const size of TINY) {
      for (const [name, data] of cases) {
        const place = `${name}, ${size.width}×${size.height}`;
        problems.push(...(await problemsOf(stage, place, { data, size }, false)));
      }
    }
    return problems;
  },

  'changes with every option': optionProblems,

  async 'opens options saved by older versions'(stage) {
    const { widget, examples } = stage;
    const problems = [];
    for (let version = 1; version <= widget.version; version++) {
      const saved = Object.values(examples).find((example) => example.version === version);
      if (!saved && version < widget.version) {
        problems.push(`stories.ts has no example with \`version: ${version}\`.`);
      }
      // A chart stores only what differs from the defaults, which is often nothing.
      for (const options of [{}, { ...saved?.options, optionThatIsGone: true }]) {
        const name = `version ${version} with ${JSON.stringify(options)}`;
        try {
          problems.push(
            ...(await problemsOf(stage, name, optionsOf(widget, { version, options }))),
          );
        } catch (error) {
          problems.push(`${name}: does not open: ${String(error)}`);
        }
      }
    }
    return problems;
  },

  async 'follows the theme'({ widget, examples, cases, draw }) {
    const unreadable = [];
    for (const [name, data] of cases.filter(([each], at) => at === 0 || each in examples)) {
      for (const theme of Object.values(THEMES)) {
        const { tile } = await draw({ ...optionsOf(widget, examples[name] ?? {}), data, theme });
        unreadable.push(
          ...contrastProblems(tile, theme).map((one) => `${name}, ${theme.mode}: ${one}`),
        );
      }
    }
    const { innerHTML } = (await draw({ theme: THEMES.dark })).tile;
    const shows = (hex: string): boolean => {
      const channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
      return innerHTML.includes(hex) || innerHTML.includes(`rgb(${channels.join(', ')})`);
    };
    const { mutedText, gridLine, axisLine } = THEMES.light;
    return [
      ...(shows(THEMES.dark.text) ? [] : ['It does not use `theme.text`.']),
      ...[mutedText, gridLine, axisLine].filter(shows).map((hex) => `It is ${hex} in the dark.`),
      ...unreadable,
    ];
  },

  async 'shows labels as text'({ widget, cases, draw }) {
    const problems = [];
    for (const [name, data] of cases.filter(([each]) => each.startsWith('markup'))) {
      if (data.main.groupings.length === 0) continue;
      const { tile, press } = await draw({ data, size: roomFor(widget, 24, 20) });
      await press('Home');
      const shown = MARKUP.filter((label) => document.body.textContent.includes(label));
      const bold = [...document.querySelectorAll('b, tspan')].some(
        ({ innerHTML }) => innerHTML === 'x',
      );
      const declines = tile.querySelector('[role=status]');
      if (bold) problems.push(`${name}: a label became markup.`);
      else if (shown.length === 0 && !declines) problems.push(`${name}: no label is shown whole.`);
    }
    return problems;
  },

  async 'shows its unit'({ widget, cases, draw }) {
    const unit = cases[0]?.[1].main.measures[0]?.unit;
    if (!unit || !measureSlot(widget.slots)) return [];
    const { textContent } = (await draw({})).tile;
    const label = currencySign(unit) ?? unitLabel(unit);
    return textContent.includes(label) ? [] : [`"${label}" is nowhere to be seen.`];
  },

  async 'works by keyboard, with a tooltip and a text alternative'({ widget, draw }) {
    if (!measureSlot(widget.slots) && dimensionSlots(widget.slots).length === 0) return [];
    const { tile, events, press } = await draw({ title: 'Its title' });
    const problems = [];
    const chart = tile.querySelector('[role=application]');
    if (chart) {
      await press('Home');
      if (!chart.ariaLabel?.includes('Its title')) problems.push('It has no text alternative.');
      if (!document.querySelector('[role=tooltip]')) problems.push('Home shows no tooltip.');
      await press('Enter');
    }
    const leads = (): boolean => events.some((event) => 'mark' in event || event.type === 'pick');
    for (let at = 0; at < 30 && !leads(); at++) {
      tile.querySelectorAll<HTMLElement>('button, input').item(at)?.click();
      await settled(tile);
    }
    return leads() ? problems : [...problems, 'No key or button selects a figure.'];
  },
};

/** Runs in the page, and lists what is wrong. */
export async function runCheck(
  name: CheckName,
  widget: WidgetDefinition,
  examples: Record<string, Example>,
  full: boolean,
): Promise<string[]> {
  const stage = await openStage(widget, examples, full);
  try {
    return await CHECKS[name](stage);
  } finally {
    stage.clear();
  }
}
