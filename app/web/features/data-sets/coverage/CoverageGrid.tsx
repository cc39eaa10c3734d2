import { Cross, Minus, Tick, WarningSign } from '@blueprintjs/icons';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { formatDate, formatNumber, formatValue } from 'tessera-esg/registry';
import { COVERAGE_STATES, type Coverage, type CoverageState } from '../../../../contract/coverage';
import { coverageMessages as messages } from './messages';

/** Each state has a shape of its own, so that none rests on colour. */
const MARKS: Record<CoverageState, ReactNode> = {
  reported: <Tick size={12} />,
  spread: <Minus size={12} />,
  gap: <Cross size={12} />,
  outlier: <WarningSign size={12} />,
  none: null,
};

export const monthName = (month: string, pattern = 'MMM yyyy'): string =>
  formatDate(`${month}-01`, pattern);

export function Legend(): ReactNode {
  return (
    <ul className="coverage-legend" aria-label={messages.legend}>
      {COVERAGE_STATES.map((state) => (
        <li key={state}>
          <span className="coverage-cell" data-state={state}>
            {MARKS[state]}
          </span>
          {messages.states[state]}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  label: string;
  coverage: Coverage;
  /** Left out for someone who may not see source rows. */
  onOpen?: (location: string | null, month: string) => void;
}

/** One tab stop, with the arrow keys moving from cell to cell. */
export function CoverageGrid({ label, coverage, onOpen }: Props): ReactNode {
  const { months, items, unit } = coverage;
  const [focused, setFocused] = useState(0);
  const [width, size] = [months.length, months.length * items.length];
  const current = focused < size ? focused : 0;

  function move(event: KeyboardEvent<HTMLElement>): void {
    const forward = getComputedStyle(event.currentTarget).direction === 'rtl' ? -1 : 1;
    const column = current % width;
    const steps: Record<string, number> = {
      ArrowRight: forward,
      ArrowLeft: -forward,
      ArrowDown: width,
      ArrowUp: -width,
      Home: -column,
      End: width - 1 - column,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[current + step]?.focus();
  }

  return (
    <div className="coverage-grid" role="grid" aria-label={label} onKeyDown={move}>
      <div role="row">
        <span role="columnheader">{messages.location}</span>
        {months.map((month, at) => (
          <span key={month} role="columnheader" aria-label={monthName(month)}>
            <small>{(at === 0 || month.endsWith('-01')) && month.slice(0, 4)}</small>
            {monthName(month, 'MMM')}
          </span>
        ))}
      </div>
      {items.map(({ location, cells }, row) => (
        <div key={location} role="row">
          <span role="rowheader" className="cell-name">
            <bdi>{location ?? messages.noLocation}</bdi>
          </span>
          {cells.map(({ state, value }, column) => {
            const [at, month = ''] = [row * width + column, months[column]];
            const figure = value === null ? [] : [formatValue(value, unit)];
            const words = [
              location ?? messages.noLocation,
              monthName(month),
              messages.states[state],
              ...figure,
            ].join(', ');
            const short = value === null ? '' : formatNumber(value, { compact: true });
            // Someone who speaks to the page says what they see, so the name must hold that too.
            const name = words.split(' ').includes(short) || !short ? words : `${words}, ${short}`;
            const opens = onOpen && (value !== null || state === 'reported');
            return (
              <span key={month} role="gridcell">
                <button
                  type="button"
                  className="coverage-cell"
                  data-state={state}
                  tabIndex={at === current ? 0 : -1}
                  title={words}
                  aria-label={name}
                  aria-disabled={!opens}
                  onFocus={() => setFocused(at)}
                  onClick={() => opens && onOpen(location, month)}
                >
                  {MARKS[state]}
                  {short && <bdi dir="ltr">{short}</bdi>}
                </button>
              </span>
            );
          })}
        </div>
      ))}
    </div>
  );
}
