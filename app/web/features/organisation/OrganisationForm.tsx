import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import {
  accountsApi,
  organisationSettings,
  type OrganisationSettings,
} from '../../../contract/accounts';
import { Form } from '../../ui/Form';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { OrganisationFields } from '../accounts';
import { messages } from './messages';

export function OrganisationForm(): ReactNode {
  const { api, notices } = useServices();
  const { name, timeZone, fiscalYearStart, revision } = useUser().organisation;
  const refresh = useRefresh();
  const form = useForm<OrganisationSettings>({
    resolver: yupResolver(organisationSettings),
    values: { name, timeZone, fiscalYearStart },
  });
  const save = useMutation({
    mutationFn: (settings: OrganisationSettings) =>
      api(accountsApi.updateOrganisation, { body: { ...settings, revision } }),
    onSuccess: () => notices.success(messages.saved),
    onSettled: () => refresh(),
  });
  return (
    <FormProvider {...form}>
      <Form onSubmit={form.handleSubmit((settings) => save.mutate(settings))} error={save.error}>
        <OrganisationFields />
        <div className="row actions">
          <Button type="submit" intent="primary" text={messages.save} loading={save.isPending} />
        </div>
      </Form>
    </FormProvider>
  );
}
