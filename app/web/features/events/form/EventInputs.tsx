import { Switch } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useController, useWatch, type Control } from 'react-hook-form';
import { isIsoDate } from 'tessera-esg/registry';
import { Field } from '../../../ui/Form';
import { useCan, useUser } from '../../../ui/user';
import { messages } from '../messages';
import { Audience } from './Audience';
import { DayField } from './DayField';
import { IndicatorRows } from './IndicatorRows';
import type { EventValues } from './values';

const words = messages.form;

export function EventInputs({
  control,
  isSettled,
}: {
  control: Control<EventValues>;
  isSettled: boolean;
}): ReactNode {
  const { today } = useUser();
  const [managesEvents, managesSuppliers] = [useCan('manage_events'), useCan('manage_suppliers')];
  const { field: allDay } = useController({ control, name: 'isAllDay' });
  const { field: collects } = useController({ control, name: 'collects' });
  const deadline = useWatch({ control, name: 'deadline' });
  const isTimed = !allDay.value && !collects.value;
  return (
    <>
      <div className="event-naming">
        <Field control={control} name="name" label={words.name} autoComplete="off" autoFocus />
        <Field control={control} name="segment" label={words.segment} autoComplete="off" />
      </div>
      <Field control={control} name="description" label={words.description} rows={2} />
      <div className="field-pair">
        <DayField control={control} name="from" label={words.from} disabled={isSettled} />
        <DayField control={control} name="to" label={words.to} disabled={isSettled} />
        {isTimed && <Field control={control} name="fromTime" label={words.fromTime} type="time" />}
        {isTimed && <Field control={control} name="toTime" label={words.toTime} type="time" />}
      </div>
      <div className="row event-choices">
        {managesEvents && managesSuppliers && !isSettled && (
          <Switch
            label={words.collects}
            checked={collects.value}
            onChange={({ target }) => collects.onChange(target.checked)}
          />
        )}
        {collects.value ? (
          <p className="muted">{isSettled ? words.settled : words.periodHelp}</p>
        ) : (
          <Switch
            label={words.allDay}
            checked={allDay.value}
            onChange={({ target }) => allDay.onChange(target.checked)}
          />
        )}
      </div>
      {collects.value && (
        <>
          <DayField
            control={control}
            name="deadline"
            label={words.deadline}
            help={
              isIsoDate(deadline) && deadline < today ? words.deadlinePassed : words.deadlineHelp
            }
          />
          <IndicatorRows control={control} disabled={isSettled} />
          {managesSuppliers && <Audience control={control} />}
        </>
      )}
    </>
  );
}
