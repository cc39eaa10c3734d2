import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import {
  supplierRegistration,
  supplierRegistrationApi,
  type RegistrationOffer,
  type SupplierRegistration,
} from '../../../../contract/supplier-registration';
import { Field, Form, Submit } from '../../../ui/Form';
import { paths } from '../../../ui/paths';
import { useServices } from '../../../ui/services';
import { SecondFactorField, useSecondFactor } from '../../accounts';
import { DetailFields } from '../DetailFields';
import { messages } from '../messages';
import { FindableField } from './FindableField';

export function RegistrationForm(props: { offer: RegistrationOffer; token: string }): ReactNode {
  const { organisation, email, hasAccount, ...known } = props.offer;
  const { api } = useServices();
  const form = useForm({
    resolver: yupResolver(supplierRegistration),
    defaultValues: { ...known, token: props.token, password: '', code: '' },
  });
  const { control } = form;
  const register = useMutation({
    mutationFn: (body: SupplierRegistration) => api(supplierRegistrationApi.register, { body }),
    // Afresh, since another session may have been open in this page.
    onSuccess: () => location.replace(paths.supplierPortal),
  });
  const { needsCode, error } = useSecondFactor(register.error);
  return (
    <FormProvider {...form}>
      <Form onSubmit={form.handleSubmit((body) => register.mutate(body))} error={error}>
        <DetailFields />
        {!(hasAccount && known.firstName && known.lastName) && (
          <div className="field-pair">
            <Field
              control={control}
              name="firstName"
              label={messages.firstName}
              autoComplete="given-name"
            />
            <Field
              control={control}
              name="lastName"
              label={messages.lastName}
              autoComplete="family-name"
            />
          </div>
        )}
        <input hidden readOnly autoComplete="username" value={email} />
        <Field
          control={control}
          name="password"
          label={messages.password}
          help={hasAccount ? undefined : messages.passwordHelp}
          type="password"
          autoComplete={hasAccount ? 'current-password' : 'new-password'}
        />
        {needsCode && <SecondFactorField control={control} name="code" />}
        <FindableField />
        <Submit text={messages.submit} busy={register.isPending || register.isSuccess} />
      </Form>
    </FormProvider>
  );
}
