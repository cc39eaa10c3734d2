import { useEffect, useRef, type ReactNode } from 'react';
import type { Mark } from 'tessera-esg/registry';
import './lineage.css';
import { messages } from './messages';
import type { Working } from './workings';

interface Props {
  name: string;
  summary: string;
  workings: Working[];
  truncated: boolean;
  /** Without a mark, to all the rows of the source. */
  onDrill: (mark?: Mark) => void;
  onClose: () => void;
}

function Term({ sign, label, value }: { sign?: string; label: string; value?: string }): ReactNode {
  if (!value) return null;
  return (
    <span className="lineage-term">
      {sign && <span className="lineage-sign">{sign}</span>}
      <span>
        <small>{label}</small>
        <b dir="ltr">{value}</b>
      </span>
    </span>
  );
}

/** Activity × factor = emissions for one source, over the chart. */
export function WorkingsPanel({
  name,
  summary,
  workings,
  truncated,
  onDrill,
  onClose,
}: Props): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.focus({ preventScroll: true }), []);
  const several = workings.length > 1;
  return (
    <div
      ref={panel}
      role="dialog"
      aria-label={messages.workingsOf(name)}
      tabIndex={-1}
      className="lineage-panel"
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        onClose();
      }}
    >
      <header>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <bdi dir="ltr">{summary}</bdi>
      </header>
      <ul>
        {workings.map(({ kind, indicator, activity, factor, origin, emissions, mark }, at) => (
          <li key={at}>
            {(indicator !== name || origin) && (
              <p className="lineage-indicator">
                <bdi>
                  {[indicator !== name && indicator, origin?.name].filter(Boolean).join(' · ')}
                </bdi>
              </p>
            )}
            <div>
              <Term label={messages.activity} value={activity} />
              <Term sign={kind === 'product' ? '×' : ''} label={messages.factor} value={factor} />
              <Term
                sign={kind === 'product' ? '=' : ''}
                label={messages.emissions}
                value={emissions}
              />
              {mark && several && (
                <button type="button" onClick={() => onDrill(mark)}>
                  {messages.seeRows}
                </button>
              )}
            </div>
            {origin && (
              <p>
                <bdi>{origin.set}</bdi>
              </p>
            )}
            {messages.reasons[kind] && (
              <p>
                <bdi>{messages.reasons[kind]}</bdi>
              </p>
            )}
          </li>
        ))}
      </ul>
      <footer>
        {truncated && <p>{messages.cut}</p>}
        <button type="button" onClick={() => onDrill()}>
          {several ? messages.seeAllRows : messages.seeRows}
        </button>
        <button type="button" onClick={onClose}>
          {messages.close}
        </button>
      </footer>
    </div>
  );
}
