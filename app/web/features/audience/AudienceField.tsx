import { Checkbox, FormGroup, HTMLSelect } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import { audienceApi, GROUPINGS, type Audience } from '../../../contract/audience';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { messages } from './messages';
import './audience.css';

interface AudienceFieldProps {
  value: Audience;
  onChange: (audience: Audience) => void;
  error?: string;
}

export function AudienceField({ value, onChange, error }: AudienceFieldProps): ReactNode {
  const { grouping, placeIds } = value;
  const id = useId();
  const call = useCall(audienceApi.choices, {}, { enabled: grouping !== 'generic' });
  const places = grouping === 'generic' ? [] : (call.data?.[grouping] ?? []);
  const chosen = places.filter((place) => placeIds.includes(place.id));
  const reach = chosen.reduce((all, { employees }) => all + employees, 0);
  const toggle = (placeId: number, isOn: boolean): void =>
    onChange({
      grouping,
      placeIds: isOn ? [...placeIds, placeId] : placeIds.filter((other) => other !== placeId),
    });
  return (
    <FormGroup
      label={messages.audience}
      labelFor={id}
      intent={error ? 'danger' : 'none'}
      helperText={
        error ? <span role="alert">{error}</span> : chosen.length > 0 && messages.reaches(reach)
      }
    >
      <HTMLSelect
        id={id}
        fill
        value={grouping}
        options={GROUPINGS.map((each) => ({ value: each, label: messages.groupings[each] }))}
        onChange={({ target }) =>
          onChange({ grouping: GROUPINGS[target.selectedIndex] ?? 'generic', placeIds: [] })
        }
      />
      {grouping !== 'generic' && (
        <div className="audience-places" role="group" aria-label={messages.groupings[grouping]}>
          <Loaded call={call}>
            {() =>
              places.length === 0 ? (
                <p className="muted">{messages.none}</p>
              ) : (
                places.map((place) => (
                  <Checkbox
                    key={place.id}
                    labelElement={<bdi>{place.name}</bdi>}
                    checked={placeIds.includes(place.id)}
                    onChange={({ target }) => toggle(place.id, target.checked)}
                  />
                ))
              )
            }
          </Loaded>
        </div>
      )}
    </FormGroup>
  );
}
