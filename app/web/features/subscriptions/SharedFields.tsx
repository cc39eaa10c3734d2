import { Button, FormGroup, HTMLSelect } from '@blueprintjs/core';
import { Filter } from '@blueprintjs/icons';
import { useId, type ReactNode } from 'react';
import { formatRange, resolveRange } from 'tessera-esg/registry';
import { MOVING_RANGES, subscriptionWords as words } from '../../../contract/subscriptions';
import { sameValue } from '../../../contract/suggestions';
import { useUser } from '../../ui/user';
import { FilterChips } from '../dashboard';
import { useShownFilters, type Draft } from './editing';
import { messages } from './messages';

const RANGES = MOVING_RANGES.map((value) => ({ value, label: words.range(value) }));

interface ShowingProps {
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
}

/** The dates and filters that the figures are for. */
export function ShowingFields({
  draft: { dateRange, filters },
  onChange,
}: ShowingProps): ReactNode {
  const id = useId();
  const { today, organisation } = useUser();
  const shown = useShownFilters();
  const dates = resolveRange(dateRange, { today, fiscalYearStart: organisation.fiscalYearStart });
  return (
    <>
      <FormGroup
        label={messages.dates}
        labelFor={id}
        helperText={dates && messages.datesHelp(formatRange(dates))}
      >
        <HTMLSelect
          id={id}
          fill
          options={RANGES}
          value={dateRange}
          onChange={({ target }) => onChange({ dateRange: target.value })}
        />
      </FormGroup>
      <FormGroup label={messages.filters}>
        <div className="row">
          <FilterChips
            filters={filters}
            icon={<Filter size={12} />}
            onRemove={(gone) => onChange({ filters: filters.filter((each) => each !== gone) })}
          />
          {filters.length + shown.length === 0 && <bdi className="muted">{messages.noFilters}</bdi>}
          {shown.length > 0 && !sameValue(shown, filters) && (
            <Button
              size="small"
              text={messages.useShown}
              onClick={() => onChange({ filters: shown })}
            />
          )}
        </div>
      </FormGroup>
    </>
  );
}

export function FormButtons({
  busy,
  onCancel,
}: {
  busy: boolean;
  onCancel: () => void;
}): ReactNode {
  return (
    <div className="row actions">
      <Button text={messages.cancel} onClick={onCancel} />
      <Button type="submit" intent="primary" text={messages.save} loading={busy} />
    </div>
  );
}
