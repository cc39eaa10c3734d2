import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { measureColor } from '../kit/colors';
import '../kit/kit.css';
import { markOf } from '../kit/results';
import { rootStyle } from '../kit/root-style';
import { selectEvent } from '../kit/select-event';
import { panelsOf } from '../kit/series';
import { Sparkline } from '../kit/Sparkline';
import { withBenchmarkText } from './benchmarks';
import type { NumberOptions } from './definition';
import { headlineOf } from './headline';
import { layoutHeadline, LINE, SMALL_TEXT, UNIT_SCALE } from './layout';
import './number.css';

export { tableOf } from './table';

const ARROWS = {
  up: 'M5 9V1M1.5 4.5 5 1l3.5 3.5',
  down: 'M5 1v8M1.5 5.5 5 9l3.5-3.5',
  flat: 'M1 5h8',
};

export default function Headline(view: WidgetViewProps<NumberOptions>): ReactNode {
  const { data, options, size, theme, direction, emit } = view;
  const plain = headlineOf(data.main, options.abbreviate, options.trendEnabled);
  const headline = withBenchmarkText(plain, data, options);
  const { figure, unit, detail, change } = headline;
  const layout = layoutHeadline(headline, size, options.valueFontSize);
  const paint = { theme, palette: options.colorPalette };
  const trend =
    options.trendEnabled && data.trend ? panelsOf(data.trend, paint)[0]?.series[0] : undefined;
  const drawable = trend && trend.values.filter((value) => value !== null).length >= 3;
  const tone = { good: theme.good, bad: theme.bad, neutral: theme.mutedText }[
    change?.tone ?? 'neutral'
  ];
  return (
    <div dir={direction} className="widget widget-number" style={rootStyle(view)}>
      <button
        type="button"
        dir="ltr"
        title={detail}
        style={{ fontSize: layout.figureSize, height: layout.figureSize * LINE.figure }}
        onClick={(event) => emit(selectEvent(markOf(0, []), event))}
      >
        {figure}
        {unit && <small style={{ fontSize: `${UNIT_SCALE}em` }}>{` ${unit}`}</small>}
      </button>
      {layout.showDetail && (
        <p dir="ltr" title={detail} style={{ fontSize: 12, lineHeight: `${LINE.detail}px` }}>
          {detail}
        </p>
      )}
      {change && layout.showChange && (
        <div
          className="widget-change"
          title={change.ranges.join(' ')}
          style={{
            height: LINE.change,
            marginBlockStart: layout.changeAtFoot ? 'auto' : 0,
            fontSize: SMALL_TEXT,
          }}
        >
          <strong style={{ color: tone }}>
            <svg width={10} height={10} aria-hidden>
              <path d={ARROWS[change.direction]} />
            </svg>
            <span dir="auto">{change.text}</span>
          </strong>
          {layout.beside && <p dir="ltr">{layout.beside}</p>}
        </div>
      )}
      {layout.rangeLines.map((line, at) => (
        <p
          key={at}
          dir="ltr"
          style={{
            fontSize: SMALL_TEXT,
            lineHeight: `${LINE.range}px`,
            marginBlockStart: at === 0 ? 2 : 0,
          }}
        >
          {line}
        </p>
      ))}
      {drawable && layout.sparkline && (
        <Sparkline
          values={trend.values}
          box={layout.sparkline}
          color={measureColor(paint, data.main, 0)}
          filled={data.trend?.measures[0]?.additive ?? false}
          mirrored={direction === 'rtl'}
        />
      )}
    </div>
  );
}
