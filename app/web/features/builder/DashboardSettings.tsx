import { Checkbox, FormGroup, Switch } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { Fields } from '../../../contract/query';
import { sameValue } from '../../../contract/suggestions';
import { MOST_OFFERED_FILTERS } from '../../../contract/views';
import { FilterChips } from '../dashboard';
import { choiceLabel, type ActiveRange } from '../date-range';
import { messages } from './messages';
import { useBuilder } from './store';

export function DashboardSettings({
  fields,
  range,
}: {
  fields: Fields;
  range: ActiveRange;
}): ReactNode {
  const edit = useBuilder((state) => state.edit);
  const { dateRange, filterBy, filters } = useBuilder((state) => state.draft);
  const offerable = fields.groupings.filter(({ values }) => values > 1);
  const opensOn = choiceLabel(dateRange ?? range.choice);

  const offer = (member: string, on: boolean): void =>
    edit(
      (draft) =>
        (draft.filterBy = on ? [...filterBy, member] : filterBy.filter((each) => each !== member)),
    );
  return (
    <div className="stack">
      <p className="muted">{messages.dashboardHelp}</p>
      <FormGroup helperText={messages.ownDatesHelp}>
        <Switch
          alignIndicator="end"
          label={messages.ownDates(opensOn)}
          checked={dateRange !== undefined}
          onChange={({ target }) =>
            edit((draft) => (draft.dateRange = target.checked ? range.choice : undefined))
          }
        />
      </FormGroup>
      {filters.length > 0 && (
        <FormGroup label={messages.limitedTo} helperText={messages.limitedToHelp}>
          <FilterChips
            filters={filters}
            onRemove={(gone) =>
              edit((draft) => (draft.filters = filters.filter((each) => !sameValue(each, gone))))
            }
          />
        </FormGroup>
      )}
      {offerable.length > 0 && (
        <FormGroup label={messages.offeredFilters} contentClassName="picker">
          {offerable.map(({ member, title }) => (
            <Checkbox
              key={member}
              label={title}
              checked={filterBy.includes(member)}
              disabled={!filterBy.includes(member) && filterBy.length >= MOST_OFFERED_FILTERS}
              onChange={({ target }) => offer(member, target.checked)}
            />
          ))}
        </FormGroup>
      )}
    </div>
  );
}
