import { THEMES } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { buildResult } from '../kit/build-result';
import { viewProps } from '../kit/test-cases';
import bar from './definition';
import { layoutBars } from './layout';

const layout = (sketch, options = {}) =>
  layoutBars(viewProps(bar, { data: { main: buildResult(sketch) }, options }));
const site = { title: 'Site' };
const mixedSigns = {
  groupings: [site, { title: 'Source' }],
  rows: [
    ['A', 'x', 30],
    ['A', 'y', -20],
    ['A', 'z', 10],
  ],
};
const figures = ({ labels }) => labels.filter(({ halo }) => halo).map(({ text }) => text);

test.each(['vertical', 'horizontal'])(
  'Q7: 30, −20 and 10 stack to 40 and −20, labelled 20 (%s)',
  (orientation) => {
    const drawn = layout(mixedSigns, { orientation });
    expect(drawn.bars.map(({ span }) => span)).toEqual([
      [0, 30],
      [0, -20],
      [30, 40],
    ]);
    const [first, second, third] = drawn.bars.map(({ box }) =>
      orientation === 'vertical' ? box.height : box.width,
    );
    expect(first / third).toBeCloseTo(3);
    expect(second / third).toBeCloseTo(2);
    expect(figures(drawn)).toEqual(['20']);
  },
);

test('averages are neither stacked nor totalled', () => {
  const drawn = layout({ ...mixedSigns, measures: [{ additive: false }] });
  expect(drawn.bars.map(({ span }) => span[0])).toEqual([0, 0, 0]);
  expect(figures(drawn)).toEqual(['30', '−20', '10']);
  expect(drawn.bars[0].tooltip().rows.map(({ label }) => label)).toEqual(['x', 'y', 'z']);
});

test('series that a limit cut short get no total', () => {
  expect(figures(layout({ ...mixedSigns, truncated: true }))).toEqual(['30', '−20', '10']);
});

test('each unit gets an axis of its own', () => {
  const measures = [
    { title: 'Gas', unit: 'kWh' },
    { title: 'Water', unit: 'm3' },
    { title: 'Power', unit: 'kWh' },
  ];
  const drawn = layout({ groupings: [site], measures, rows: [['A', 100, 7, 50]] });
  expect(drawn.sheet.cells.map(({ panel }) => panel.caption)).toEqual([
    'Gas, Power (kWh)',
    'Water (m³)',
  ]);
  expect(drawn.bars.map(({ span }) => span)).toEqual([
    [0, 100],
    [100, 150],
    [0, 7],
  ]);
});

test('a caption with no unit does not repeat the legend', () => {
  const measures = [
    { title: 'Joiners', unit: null },
    { title: 'Leavers', unit: null },
  ];
  const counts = { groupings: [site], measures, rows: [['A', 5, 3]] };
  const captions = (options) =>
    layout(counts, options).sheet.cells.map(({ panel }) => panel.caption);
  expect(captions({ showLegend: true })).toEqual(['']);
  expect(captions({ showLegend: false })).toEqual(['Joiners, Leavers']);
});

test('two counts are not added up', () => {
  const drawn = layout({
    groupings: [site],
    measures: [{ title: 'People' }, { title: 'Incidents' }],
    rows: [['A', 100, 7]],
  });
  expect(drawn.bars.map(({ span }) => span)).toEqual([
    [0, 100],
    [0, 7],
  ]);
});

test.each([
  [4, false],
  [12, true],
  [60, true],
])('all of %i categories keep their whole label', (count, horizontal) => {
  const names = Array.from({ length: count }, (_, at) => `Distribution${at}`);
  const drawn = layout({ groupings: [site], rows: names.map((name) => [name, 1]) });
  expect(drawn.plots[0].horizontal).toBe(horizontal);
  expect(drawn.labels.map(({ text }) => text)).toEqual(expect.arrayContaining(names));
});

test('Other and (none) are two greys', () => {
  const { bars } = layout({
    groupings: [site],
    rows: [
      ['A', 1],
      ['(none)', 1],
      ['Other', 1],
    ],
  });
  const { mutedText, neutral } = THEMES.light;
  expect(bars.map(({ color }) => color)).toEqual(['#12806e', mutedText, neutral]);
});
