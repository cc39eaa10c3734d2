import { HTMLSelect } from '@blueprintjs/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { PERIODS, resourcesApi, type Period } from '../../../../contract/content';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { messages } from '../messages';

const TOTALS = ['article', 'video', 'podcast', 'total'] as const;

/** How many resources there are, and which of them employees open. */
export function Overview(): ReactNode {
  const [filter, setFilter] = useState<Period>('month');
  const steady = { placeholderData: keepPreviousData };
  const counts = useCall(resourcesApi.count, { query: { filter } }, steady);
  const top = useCall(resourcesApi.top, { query: { filter } }, steady);
  if (counts.data?.total === 0) return null;
  return (
    <div className="card content-overview">
      <section>
        <div className="row">
          <h2>{messages.inLibrary}</h2>
        </div>
        <Loaded call={counts}>
          {(count) => (
            <dl>
              {TOTALS.map((type) => (
                <div key={type}>
                  <dt className="muted">{messages.totals[type]}</dt>
                  <dd>{count[type].toLocaleString('en-GB')}</dd>
                  <dd className="muted">
                    <bdi>{messages.viewCount(count.views[type])}</bdi>
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </Loaded>
        <p className="muted content-byline">{messages.viewsHelp}</p>
      </section>
      <section>
        <div className="row">
          <h2>{messages.top}</h2>
          <HTMLSelect
            aria-label={messages.period}
            options={PERIODS.map((value) => ({ value, label: messages.periods[value] }))}
            value={filter}
            onChange={({ target }) => setFilter(PERIODS[target.selectedIndex] ?? filter)}
          />
        </div>
        <Loaded call={top}>
          {({ data }) =>
            data.length === 0 ? (
              <p className="muted">{messages.noViews}</p>
            ) : (
              <ol aria-label={messages.top}>
                {data.map(({ id, title, views }) => (
                  <li key={id}>
                    <bdi className="one-line">{title}</bdi>
                    <bdi className="muted">{messages.viewCount(views)}</bdi>
                  </li>
                ))}
              </ol>
            )
          }
        </Loaded>
      </section>
    </div>
  );
}
