import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { supplierEventsFor } from '../../../../../machines/supplier-approval';
import {
  profileChange,
  supplierRegistrationApi,
  type ProfileChange,
  type Standing,
} from '../../../../contract/supplier-registration';
import { ConfirmChange } from '../../../ui/ConfirmChange';
import { Form } from '../../../ui/Form';
import { Page } from '../../../ui/Page';
import { paths } from '../../../ui/paths';
import { useServices } from '../../../ui/services';
import { SettingsSection } from '../../../ui/SettingsSection';
import { Loaded } from '../../../ui/States';
import { useCall, useRefresh } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { DetailFields } from '../DetailFields';
import { messages } from '../messages';
import { FindableField } from './FindableField';
import { useOwnStep } from './use-own-step';

export function CompanyPage(): ReactNode {
  return (
    <Page title={messages.company} trail={[{ label: messages.portal, to: paths.supplierPortal }]}>
      <Loaded call={useCall(supplierRegistrationApi.standing, {})}>
        {(standing) => (
          <>
            <ProfileForm key={standing.revision} {...standing} />
            {supplierEventsFor(standing.state, 'supplier', true).includes('leave') && <Leave />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function ProfileForm({ state, reason, ...profile }: Standing): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const form = useForm({ resolver: yupResolver(profileChange), defaultValues: profile });
  const save = useMutation({
    mutationFn: (body: ProfileChange) => api(supplierRegistrationApi.updateProfile, { body }),
    async onSuccess() {
      notices.success(messages.profileSaved);
      await refresh(supplierRegistrationApi.standing);
    },
  });
  return (
    <SettingsSection title={messages.profile} help={messages.profileHelp}>
      <FormProvider {...form}>
        <Form onSubmit={form.handleSubmit((body) => save.mutate(body))} error={save.error}>
          <DetailFields />
          <FindableField />
          <div className="row">
            <Button type="submit" intent="primary" text={messages.save} loading={save.isPending} />
          </div>
        </Form>
      </FormProvider>
    </SettingsSection>
  );
}

function Leave(): ReactNode {
  const action = messages.leave(useUser().clientName);
  const [isAsking, setAsking] = useState(false);
  const leave = useOwnStep('leave');
  return (
    <SettingsSection title={messages.leaveTitle} help={messages.leaveHelp}>
      <div>
        <Button intent="danger" variant="outlined" text={action} onClick={() => setAsking(true)} />
      </div>
      {isAsking && (
        <ConfirmChange
          action={action}
          question={messages.leaveQuestion}
          change={leave}
          onConfirm={() => leave.mutate()}
          onCancel={() => setAsking(false)}
        />
      )}
    </SettingsSection>
  );
}
