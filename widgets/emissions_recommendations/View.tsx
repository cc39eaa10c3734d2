import { sum } from 'd3';
import type { ReactNode } from 'react';
import { formatValue, type WidgetViewProps } from 'tessera-esg/registry';
import { Briefing } from '../kit/Briefing';
import { colorAt, paintOf } from '../kit/colors';
import { Notice } from '../kit/Notice';
import { markOf, roundedValue } from '../kit/results';
import { selectEvent } from '../kit/select-event';
import type { RecommendationOptions } from './definition';
import { Initiatives } from './Initiatives';
import { messages } from './messages';
import { areEmissions, recommend, roughly } from './recommend';
import './recommendations.css';

export { tableOf } from './table';

export default function Recommendations(view: WidgetViewProps<RecommendationOptions>): ReactNode {
  const { data, options, theme, emit } = view;
  const [column] = data.main.measures;
  if (!column || !areEmissions(column)) {
    return <Notice view={view} text={messages.notEmissions} />;
  }
  const all = recommend(data, options);
  const [largest] = all;
  if (!largest) return <Notice view={view} text={messages.nothingToCut} />;
  const amount = (value: number): string => roundedValue(value, column.unit);
  const saved = sum(all, ({ saving }) => roughly(saving));
  const total = column.total ?? 0;
  const percent = (part: number): string => `${(100 * part) / largest.emissions}%`;
  return (
    <Briefing view={view} className="widget-advice">
      <p className="widget-advice-lead">
        <strong dir="ltr">{messages.about(amount(saved))}</strong>
        <small dir="auto">
          {messages.lead(all.length)}
          {total > saved &&
            `: ${messages.ofTotal(formatValue(roughly((100 * saved) / total), '%'), amount(total))}`}
        </small>
      </p>
      <ol className="widget-briefing-rows">
        {all.map(({ title, source, emissions, saving, reach, change, cut, categories }, at) => (
          <li key={at}>
            <button
              type="button"
              onClick={(event) => emit(selectEvent(markOf(0, [source]), event))}
            >
              <span className="widget-advice-rank">{at + 1}</span>
              <b className="widget-briefing-name">
                <bdi>{title}</bdi>
              </b>
              <span className="widget-briefing-figure" style={{ color: theme.good }}>
                <bdi dir="ltr">{messages.about(amount(roughly(saving)))}</bdi>
              </span>
              <small className="widget-briefing-name">
                <bdi>
                  <span style={{ color: theme.text }}>
                    <bdi>{source.label}</bdi>
                    {`, ${amount(emissions)}. `}
                  </span>
                  {messages.assumes(reach, change, cut)}
                </bdi>
              </small>
              {options.showBars && (
                <span className="widget-briefing-track" style={{ background: 'none' }}>
                  <i style={{ width: percent(saving), background: colorAt(paintOf(view), 0) }} />
                  <i style={{ width: percent(emissions - saving), background: theme.gridLine }} />
                </span>
              )}
            </button>
            <Initiatives view={view} categories={categories} />
          </li>
        ))}
      </ol>
    </Briefing>
  );
}
