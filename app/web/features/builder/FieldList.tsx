import { DragHandleVertical } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { unitLabel } from 'tessera-esg/registry';
import type { Fields } from '../../../contract/query';
import { SearchBox } from '../../ui/SearchBox';
import { useServices } from '../../ui/services';
import { messages } from './messages';
import { OfferButton } from './OfferButton';
import { groupingOffer, measureOffer } from './offers';

export function FieldList({ fields, starters }: { fields: Fields; starters: Fields }): ReactNode {
  const { registry } = useServices();
  const [search, setSearch] = useState('');
  if (fields.measures.length === 0) return <p className="muted">{messages.noFields}</p>;

  const entries = [
    ...fields.measures.map((field) => ({
      group: field.group,
      title: field.title,
      detail: field.unit && unitLabel(field.unit),
      offer: measureOffer(registry, field, fields),
    })),
    ...fields.groupings.map(({ member, title, values }) => ({
      group: messages.groupings,
      title,
      detail: messages.valueCount(values),
      offer: groupingOffer(registry, member, starters) ?? groupingOffer(registry, member, fields),
    })),
  ].filter(
    ({ title, offer }) => offer && title.toLowerCase().includes(search.trim().toLowerCase()),
  );

  return (
    <div className="stack">
      <p className="muted">{messages.fieldsHelp}</p>
      <SearchBox value={search} onChange={setSearch} />
      {entries.length === 0 && <p className="muted">{messages.noMatches}</p>}
      {[...new Set(entries.map(({ group }) => group))].map((name) => (
        <div key={name} role="group" aria-label={name} className="field-group">
          <span className="eyebrow">{name}</span>
          {entries.map(
            ({ group, title, detail, offer }, at) =>
              group === name &&
              offer && (
                <OfferButton key={at} offer={offer} name={title} className="field-button">
                  <DragHandleVertical size={12} />
                  <bdi>{title}</bdi>
                  <bdi className="muted">{detail}</bdi>
                </OfferButton>
              ),
          )}
        </div>
      ))}
    </div>
  );
}
