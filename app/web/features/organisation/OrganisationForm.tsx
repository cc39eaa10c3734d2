import { Button, FormGroup, Switch } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useController, useForm } from 'react-hook-form';
import {
  accountsApi,
  organisationChange,
  type OrganisationChange,
} from '../../../contract/accounts';
import { isCurrency } from '../../../contract/currencies';
import { Field, Form } from '../../ui/Form';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { OrganisationFields } from '../accounts';
import { messages } from './messages';

const currencyNames = new Intl.DisplayNames('en-GB', { type: 'currency' });
const CURRENCIES = Intl.supportedValuesOf('currency')
  .filter(isCurrency)
  .map((value) => ({ value, label: `${currencyNames.of(value)} (${value})` }))
  .sort((a, b) => a.label.localeCompare(b.label, 'en'));

export function OrganisationForm(): ReactNode {
  const { api, notices } = useServices();
  const { name, timeZone, fiscalYearStart, currency, allowsRequests, revision } =
    useUser().organisation;
  const refresh = useRefresh();
  const form = useForm<OrganisationChange>({
    resolver: yupResolver(organisationChange),
    values: { name, timeZone, fiscalYearStart, currency, allowsRequests, revision },
    // When someone else has saved first, their changes come in and what was typed here stays.
    resetOptions: { keepDirtyValues: true },
  });
  const { field: requests } = useController({ control: form.control, name: 'allowsRequests' });
  const save = useMutation({
    mutationFn: (body: OrganisationChange) => api(accountsApi.updateOrganisation, { body }),
    onSuccess(_saved, body) {
      form.reset(body, { keepDirtyValues: false });
      notices.success(messages.saved);
    },
    onSettled: () => refresh(),
  });
  return (
    <FormProvider {...form}>
      <Form onSubmit={form.handleSubmit((change) => save.mutate(change))} error={save.error}>
        <OrganisationFields />
        <Field
          control={form.control}
          name="currency"
          label={messages.currency}
          help={messages.currencyHelp}
          choices={CURRENCIES}
        />
        <FormGroup helperText={messages.allowsRequestsHelp}>
          <Switch
            label={messages.allowsRequests}
            checked={requests.value}
            onChange={({ target }) => requests.onChange(target.checked)}
          />
        </FormGroup>
        <div className="row actions">
          <Button type="submit" intent="primary" text={messages.save} loading={save.isPending} />
        </div>
      </Form>
    </FormProvider>
  );
}
