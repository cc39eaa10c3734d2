import type { ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import type { OrganisationSettings } from '../../../contract/accounts';
import { Field } from '../../ui/Form';
import { FiscalYearInputs } from './FiscalYearInputs';
import { messages } from './messages';

/** The organisation's part of the form that it stands in. */
export function OrganisationFields(): ReactNode {
  const { control, getValues } = useFormContext<OrganisationSettings>();
  const { field } = useController({ control, name: 'fiscalYearStart' });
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
      <FiscalYearInputs value={field.value} onChange={field.onChange} />
    </>
  );
}
