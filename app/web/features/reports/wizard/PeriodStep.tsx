import { Callout, FormGroup, HTMLSelect } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import type { Period } from '../../../../contract/report-content';
import { Field } from '../../../ui/Form';
import { hasRecords, periodOn, type Settings } from './settings';
import { usePeriods } from './use-periods';
import { words } from './words';

export function PeriodStep({
  form,
  periods,
}: {
  form: UseFormReturn<Settings>;
  periods: Period[];
}): ReactNode {
  const { control, setValue } = form;
  const [start, end] = useWatch({ control, name: ['start', 'end'] });
  const { covered } = usePeriods();
  const id = useId();
  function choose(label: string): void {
    const period = periods.find((one) => one.label === label);
    setValue('start', period?.start ?? '');
    setValue('end', period?.end ?? '');
    form.clearErrors(['start', 'end']);
  }
  return (
    <div className="stack report-fields">
      <FormGroup label={words.period} labelFor={id}>
        <HTMLSelect
          id={id}
          fill
          autoFocus
          value={periodOn(periods, { start, end })?.label ?? ''}
          options={[...periods.map(({ label }) => label), { value: '', label: words.custom }]}
          onChange={({ target }) => choose(target.value)}
        />
      </FormGroup>
      <div className="field-pair">
        <Field control={control} name="start" label={words.start} type="date" />
        <Field control={control} name="end" label={words.end} type="date" />
      </div>
      {covered && start && end >= start && !hasRecords({ start, end }, covered) && (
        <Callout intent="warning" icon={null} compact role="status">
          <bdi>{words.noRecords(covered)}</bdi>
        </Callout>
      )}
    </div>
  );
}
