import { Button, FormGroup, SegmentedControl } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import {
  accountsApi,
  organisationSettings,
  type OrganisationSettings,
} from '../../../contract/accounts';
import { useAppearance } from '../../ui/appearance';
import { Form } from '../../ui/Form';
import { Page } from '../../ui/Page';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { useCan, useUser } from '../../ui/user';
import { messages } from './messages';
import { OrganisationFields } from './OrganisationFields';

export function AccountPage(): ReactNode {
  const { displayName, email } = useUser();
  const managesSettings = useCan('manage_settings');
  return (
    <Page
      title={messages.settings}
      trail={[{ label: messages.home, to: paths.home }]}
      description={`${displayName} · ${email}`}
    >
      <Section title={messages.appearance} help={messages.appearanceHelp}>
        <Appearance />
      </Section>
      {managesSettings && (
        <Section title={messages.organisation} help={messages.organisationHelp}>
          <OrganisationForm />
        </Section>
      )}
    </Page>
  );
}

function Section({
  title,
  help,
  children,
}: {
  title: string;
  help: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card settings-section">
      <div>
        <h2>{title}</h2>
        <p className="muted">{help}</p>
      </div>
      {children}
    </section>
  );
}

function Appearance(): ReactNode {
  const { preferences } = useServices();
  const { theme, direction } = useAppearance();
  return (
    <div className="stack">
      <FormGroup label={messages.theme}>
        <SegmentedControl
          aria-label={messages.theme}
          fill
          value={theme.mode}
          options={[
            { value: 'light', label: messages.light },
            { value: 'dark', label: messages.dark },
          ]}
          onValueChange={(value) =>
            preferences.setState({ mode: value === 'dark' ? value : 'light' })
          }
        />
      </FormGroup>
      <FormGroup label={messages.direction}>
        <SegmentedControl
          aria-label={messages.direction}
          fill
          value={direction}
          options={[
            { value: 'ltr', label: messages.ltr },
            { value: 'rtl', label: messages.rtl },
          ]}
          onValueChange={(value) =>
            preferences.setState({ direction: value === 'rtl' ? value : 'ltr' })
          }
        />
      </FormGroup>
    </div>
  );
}

function OrganisationForm(): ReactNode {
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
