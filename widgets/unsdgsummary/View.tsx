import type { ReactNode } from 'react';
import { formatRange, formatValue, type WidgetViewProps } from 'tessera-esg/registry';
import { Briefing } from '../kit/Briefing';
import { changeText } from '../kit/change';
import { inkOn } from '../kit/colors';
import { messages as kitMessages } from '../kit/messages';
import { markOf, roundedValue } from '../kit/results';
import { selectEvent } from '../kit/select-event';
import type { GoalOptions } from './definition';
import './goals.css';
import { messages } from './messages';
import { goalsOf, type Goal, type Indicator, type Status } from './progress';

export { tableOf } from './table';

const JUDGED: Status[] = ['improving', 'mixed', 'worsening'];
const hasFigures = ({ status }: Goal): boolean => status !== 'noData' && status !== 'unmapped';

export default function Goals(view: WidgetViewProps<GoalOptions>): ReactNode {
  const { data, options, theme, emit } = view;
  const goals = goalsOf(data.main, options.mapping);
  const { previous } = data.main;
  const tones = { good: theme.good, bad: theme.bad, neutral: theme.mutedText };
  const counts = JUDGED.flatMap((wanted) => {
    const { length } = goals.filter(({ status }) => status === wanted);
    return length > 0 ? messages.count(length, messages.statuses[wanted]) : [];
  });
  const basis = previous
    ? messages.against(formatRange(previous.dateRange))
    : messages.noComparison;

  function line({ title, measure, total, totalReason, unit, change }: Indicator): ReactNode {
    const why = totalReason ? kitMessages.reasons[totalReason] : kitMessages.noData;
    return (
      <button
        key={measure}
        type="button"
        disabled={total === null && !totalReason}
        title={total === null ? why : formatValue(total, unit)}
        onClick={(event) => emit(selectEvent(markOf(measure, []), event))}
      >
        <small className="widget-briefing-name">
          <bdi>{title}</bdi>
        </small>
        {(options.showDataLabels || total === null) && <b dir="ltr">{roundedValue(total, unit)}</b>}
        {totalReason && <small dir="auto">{why}</small>}
        {change && (
          <small dir="auto" style={{ color: tones[change.tone] }}>
            {changeText(change, unit)}
          </small>
        )}
      </button>
    );
  }

  return (
    <Briefing view={view} className="widget-goals">
      <p>
        <bdi>
          <strong>{messages.measuredGoals(goals.filter(hasFigures).length)}</strong>{' '}
          <small>{[counts.join(', '), basis].join(' ')}</small>
        </bdi>
      </p>
      <ol>
        {goals
          .filter((goal) => options.showUnmeasured || hasFigures(goal))
          .map((goal) => {
            const { number, title, color, status, indicators } = goal;
            const tone =
              status === 'improving' ? 'good' : status === 'worsening' ? 'bad' : 'neutral';
            return (
              <li key={number} data-measured={hasFigures(goal)}>
                <h3>
                  <b style={{ background: color, color: inkOn(color) }}>{number}</b>
                  <bdi>{title}</bdi>
                </h3>
                {hasFigures(goal) && indicators.map(line)}
                <small className="widget-goals-status" style={{ color: tones[tone] }}>
                  {messages.statuses[status]}
                </small>
              </li>
            );
          })}
      </ol>
    </Briefing>
  );
}
