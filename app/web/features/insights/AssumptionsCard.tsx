import { Button } from '@blueprintjs/core';
import { useId, useState, type ReactNode } from 'react';
import {
  ASSUMPTION_TITLES,
  insightsApi,
  PLACEHOLDERS,
  type RevisedAssumptions,
} from '../../../contract/insights';
import { Loaded } from '../../ui/States';
import { StateTag } from '../../ui/StateTag';
import { useCall } from '../../ui/use-call';
import { useCan, useUser } from '../../ui/user';
import { ASSUMPTION_NAMES, formatAssumption } from './assumptions';
import { AssumptionsDialog } from './AssumptionsDialog';
import { messages } from './messages';

export function AssumptionsCard(): ReactNode {
  const call = useCall(insightsApi.assumptions, {});
  return <Loaded call={call}>{({ data }) => <Assumptions own={data} />}</Loaded>;
}

function Assumptions({ own }: { own: RevisedAssumptions }): ReactNode {
  const { currency } = useUser().organisation;
  const edits = useCan('manage_settings');
  const [editing, setEditing] = useState(false);
  const id = useId();
  const hasPlaceholders = ASSUMPTION_NAMES.some((name) => own[name] === null);
  return (
    <section className="card assumptions" aria-labelledby={id}>
      <header>
        <div>
          <h2 id={id}>{messages.assumptions}</h2>
          <p className="muted" dir="auto">
            {messages.estimates} {hasPlaceholders && messages.placeholders}
          </p>
        </div>
        {edits && <Button size="small" text={messages.edit} onClick={() => setEditing(true)} />}
      </header>
      <dl>
        {ASSUMPTION_NAMES.map((name) => (
          <div key={name}>
            <dt className="muted">{ASSUMPTION_TITLES[name]}</dt>
            <dd className="row">
              <bdi>{formatAssumption(name, own[name] ?? PLACEHOLDERS[name], currency)}</bdi>
              {own[name] === null && <StateTag tone="waiting">{messages.placeholder}</StateTag>}
            </dd>
          </div>
        ))}
      </dl>
      {editing && <AssumptionsDialog own={own} onClose={() => setEditing(false)} />}
    </section>
  );
}
