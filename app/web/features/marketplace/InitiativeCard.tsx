import { Button, Tag } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { marketplaceApi, type Initiative } from '../../../contract/marketplace';
import { useServices } from '../../ui/services';
import { Artwork } from './Artwork';
import { Figures } from './Figures';
import { messages } from './messages';
import { useAction } from '../../ui/use-action';

export function InitiativeCard({
  initiative,
  onOpen,
}: {
  initiative: Initiative;
  onOpen: () => void;
}): ReactNode {
  const { api } = useServices();
  const { id, name, provider, category, description, isSample, enrolment } = initiative;
  const enrol = useAction(
    () => api(marketplaceApi.enrol, { body: { initiativeId: id } }),
    messages.enrolledIn(name),
  );
  return (
    <li className="card market-card">
      <Artwork {...initiative} />
      <div className="market-card-body">
        <span className="eyebrow">{messages.categories[category]}</span>
        <h2>
          <button type="button" onClick={onOpen}>
            <bdi>{name}</bdi>
          </button>
        </h2>
        <p className="market-provider">{provider}</p>
        <p className="muted market-excerpt">{description}</p>
        <Figures yearlyCut={initiative.yearlyCut} money={[initiative]} />
        <div className="row">
          {isSample && (
            <Tag minimal round>
              {messages.sample}
            </Tag>
          )}
          {enrolment && (
            <Tag minimal round className="market-status">
              {messages.statuses[enrolment.status]}
            </Tag>
          )}
          <Button
            intent={enrolment ? 'none' : 'primary'}
            text={enrolment ? messages.track : messages.enrol}
            aria-label={enrolment ? messages.trackOf(name) : messages.enrolIn(name)}
            aria-busy={enrol.busy}
            onClick={enrolment ? onOpen : enrol.run}
          />
        </div>
      </div>
    </li>
  );
}
