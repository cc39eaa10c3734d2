import { FormGroup, HTMLSelect } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { formatDate } from 'tessera-esg/registry';
import type { OrganisationSettings } from '../../../contract/accounts';
import { Field } from '../../ui/Form';
import { messages } from './messages';

const twoDigits = (count: number): string[] =>
  Array.from({ length: count }, (_, at) => String(at + 1).padStart(2, '0'));

/** The organisation's part of the form that it stands in. */
export function OrganisationFields(): ReactNode {
  const { control, getValues } = useFormContext<OrganisationSettings>();
  const { field } = useController({ control, name: 'fiscalYearStart' });
  const [month, day] = field.value.split('-');
  const id = useId();
  const zones = [...new Set([getValues('timeZone'), 'UTC', ...Intl.supportedValuesOf('timeZone')])];
  return (
    <>
      <Field
        control={control}
        name="name"
        label={messages.organisationName}
        autoComplete="organization"
      />
      <Field
        control={control}
        name="timeZone"
        label={messages.timeZone}
        help={messages.timeZoneHelp}
        choices={zones.sort().map((value) => ({ value, label: value.replaceAll('_', ' ') }))}
      />
      <div className="field-pair">
        <FormGroup label={messages.fiscalMonth} labelFor={`${id}-month`}>
          <HTMLSelect
            id={`${id}-month`}
            fill
            value={month}
            options={twoDigits(12).map((value) => ({
              value,
              label: formatDate(`2001-${value}-01`, 'MMMM'),
            }))}
            onChange={({ target }) => field.onChange(`${target.value}-${day}`)}
          />
        </FormGroup>
        <FormGroup label={messages.fiscalDay} labelFor={`${id}-day`}>
          <HTMLSelect
            id={`${id}-day`}
            fill
            value={day}
            options={twoDigits(28).map((value) => ({ value, label: String(Number(value)) }))}
            onChange={({ target }) => field.onChange(`${month}-${target.value}`)}
          />
        </FormGroup>
      </div>
    </>
  );
}
