import type { ReactNode } from 'react';
import { formatValue, type WidgetViewProps } from 'tessera-esg/registry';
import { Briefing } from '../kit/Briefing';
import { measureColor, paintOf } from '../kit/colors';
import { messages as kitMessages } from '../kit/messages';
import { Notice } from '../kit/Notice';
import { markOf, roundedValue } from '../kit/results';
import { selectEvent } from '../kit/select-event';
import { Sparkline } from '../kit/Sparkline';
import type { PartnerOptions } from './definition';
import { messages } from './messages';
import './partners.css';
import { rank, type Course } from './ranking';

export { tableOf } from './table';

const MOST_MISSING = 60;
const SPARKLINE = { width: 64, height: 22 };

export default function Partners(view: WidgetViewProps<PartnerOptions>): ReactNode {
  const { data, options, theme, direction, emit } = view;
  const [[column], [grouping]] = [data.main.measures, data.main.groupings];
  const { partners, rest, reported, missing: absent, requests } = rank(data, options.tableRowCount);
  const missing = options.showMissing ? absent : undefined;
  if (!column || partners.length + (missing?.length ?? 0) === 0)
    return <Notice view={view} text={kitMessages.noData} />;

  const color = measureColor(paintOf(view), data.main, 0);
  const longest = Math.max(partners[0]?.value ?? 0, 0);
  const trended = options.trendEnabled && partners.some(({ course }) => course);
  // An estimate from spend is a figure, but no report.
  const tally =
    !requests && partners.some(({ basis }) => basis === 'fromSpend')
      ? messages.withFigures
      : messages.reported;
  const amount = (value: number | null): string => roundedValue(value, column.unit);
  const toneOf = (course?: Course): string => {
    if (!course || course === 'steady' || column.goodDirection === 'neutral')
      return theme.mutedText;
    return (course === 'rising') === (column.goodDirection === 'up') ? theme.good : theme.bad;
  };
  const figures = (value: number | null, share: number | null): ReactNode => (
    <>
      <bdi dir="ltr" className="widget-briefing-figure">
        {amount(value)}
      </bdi>
      <small dir="ltr" className="widget-partners-share">
        {formatValue(share, '%')}
      </small>
    </>
  );
  return (
    <Briefing view={view} className="widget-partners">
      <p className="widget-partners-lead">
        <strong dir="ltr">{amount(column.total)}</strong>
        {missing && <small dir="auto">{tally(reported, reported + missing.length)}</small>}
      </p>
      <ol className="widget-briefing-rows" data-trend={trended}>
        {options.showTableHeader && partners.length > 0 && (
          <li aria-hidden>
            <small className="widget-briefing-name">{grouping?.title}</small>
            <small className="widget-partners-heading" title={column.title}>
              {column.title}
            </small>
            <small className="widget-partners-share">{messages.share}</small>
            {trended && <small className="widget-partners-trend">{messages.trend}</small>}
          </li>
        )}
        {partners.map(({ category, value, share, history, course, basis }, at) => (
          <li key={at}>
            <button
              type="button"
              onClick={(event) => emit(selectEvent(markOf(0, [category]), event))}
            >
              <span className="widget-briefing-name">
                <span className="widget-partners-name">
                  <bdi>{category.label}</bdi>
                  {basis && <small data-basis={basis}>{messages[basis]}</small>}
                </span>
                <span className="widget-briefing-track">
                  {value > 0 && (
                    <i style={{ width: `${(100 * value) / longest}%`, background: color }} />
                  )}
                </span>
              </span>
              {figures(value, share)}
              {trended && (
                <small
                  className="widget-partners-trend"
                  title={messages.trendHelp}
                  style={{ color: toneOf(course) }}
                >
                  {course && (
                    <Sparkline
                      values={history}
                      box={SPARKLINE}
                      color="currentColor"
                      filled
                      mirrored={direction === 'rtl'}
                    />
                  )}
                  {course && messages[course]}
                </small>
              )}
            </button>
          </li>
        ))}
        {rest && (
          <li>
            <small>
              <bdi>{messages.others(rest.count)}</bdi>
            </small>
            {figures(rest.value, rest.share)}
          </li>
        )}
      </ol>
      {missing && missing.length > 0 && (
        <section className="widget-partners-missing">
          <small>
            <bdi>
              {messages.notReported(missing.length)}
              {!!requests?.unfiltered.length && messages.unfiltered(requests.unfiltered)}
            </bdi>
          </small>
          <ul>
            {missing.slice(0, MOST_MISSING).map((name) => (
              <li key={name} dir="auto">
                {name}
              </li>
            ))}
            {missing.length > MOST_MISSING && (
              <li dir="auto">{kitMessages.more(missing.length - MOST_MISSING)}</li>
            )}
          </ul>
        </section>
      )}
    </Briefing>
  );
}
