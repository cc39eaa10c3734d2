import { FormGroup, TextArea } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { organisationApi } from '../../../contract/organisation';
import type { ContactFields, Profile } from '../../../contract/profile';
import { Field } from '../../ui/Form';
import { useCall } from '../../ui/use-call';
import { messages } from './messages';

export function contactOf(profile?: Profile): ContactFields {
  const { phoneNumber = '', address = '', city = '', state = '' } = profile ?? {};
  const { zipCode = '', country = '', about = '' } = profile ?? {};
  return { phoneNumber, address, city, state, zipCode, country, about };
}

/** Part of the form around it. */
export function ContactInputs(): ReactNode {
  const { control } = useFormContext<ContactFields>();
  const { field, fieldState } = useController({ control, name: 'about' });
  const { ref, ...about } = field;
  const id = useId();
  const call = useCall(organisationApi.countries, {}, { staleTime: Infinity });
  const countries = call.data?.countries.map(({ code, name }) => ({ value: code, label: name }));
  return (
    <>
      <div className="user-fields">
        <Field control={control} name="phoneNumber" label={messages.phoneNumber} type="tel" />
        <Field control={control} name="address" label={messages.address} />
        <Field control={control} name="city" label={messages.city} />
        <Field control={control} name="state" label={messages.state} />
        <Field control={control} name="zipCode" label={messages.zipCode} />
        <Field
          control={control}
          name="country"
          label={messages.country}
          help={call.error?.message}
          choices={[{ value: '', label: messages.notSet }, ...(countries ?? [])]}
        />
      </div>
      <FormGroup
        label={messages.about}
        labelFor={id}
        intent={fieldState.invalid ? 'danger' : 'none'}
        helperText={fieldState.error?.message}
      >
        <TextArea {...about} id={id} inputRef={ref} rows={3} dir="auto" fill />
      </FormGroup>
    </>
  );
}
