import type { ReactNode } from 'react';
import { formatValue } from 'tessera-esg/registry';
import type { Totals } from '../../../contract/marketplace';
import { messages } from './messages';

type Money = Totals['money'][number];

function paybackText({ paybackYears, cost, yearlySaving }: Money): string {
  if (paybackYears !== null) return messages.paybackIn(paybackYears);
  return cost && yearlySaving === 0 ? messages.noPayback : formatValue(null, null);
}

/** Of one initiative, or of several in one or more currencies. */
export function Figures({ yearlyCut, money }: Pick<Totals, 'yearlyCut' | 'money'>): ReactNode {
  const figures = {
    [messages.yearlyCut]: [formatValue(yearlyCut, 'tCO2e')],
    [messages.yearlySaving]: money.map((one) => formatValue(one.yearlySaving, one.currency)),
    [messages.cost]: money.map((one) => formatValue(one.cost, one.currency)),
    [messages.payback]: money.map(paybackText),
  };
  return (
    <dl className="market-figures">
      {Object.entries(figures).map(([label, values]) => (
        <div key={label}>
          <dt className="muted">{label}</dt>
          {values.map((value, at) => (
            <dd key={at}>
              <bdi dir="ltr">{value}</bdi>
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}

export function EnrolledTotals({ totals }: { totals: Totals }): ReactNode {
  return (
    <section className="card market-totals" aria-label={messages.totals}>
      <div>
        <h2>{messages.enrolledCount(totals.enrolled)}</h2>
        <p className="muted">{messages.completed(totals.completed)}</p>
      </div>
      <Figures {...totals} />
      {totals.incomplete > 0 && <p className="muted">{messages.incomplete(totals.incomplete)}</p>}
    </section>
  );
}
