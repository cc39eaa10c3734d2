import { AnchorButton, Button, Checkbox } from '@blueprintjs/core';
import { Download, People } from '@blueprintjs/icons';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useController, useForm } from 'react-hook-form';
import { formatDate } from 'tessera-esg/registry';
import { PLACE_KINDS } from '../../../../contract/catalogue';
import { urlOf } from '../../../../contract/client';
import { directoryApi, ownProfile, type OwnProfile } from '../../../../contract/directory';
import { Field, Form } from '../../../ui/Form';
import { LinkButton } from '../../../ui/LinkButton';
import { Page } from '../../../ui/Page';
import { paths } from '../../../ui/paths';
import { useServices } from '../../../ui/services';
import { SettingsSection } from '../../../ui/SettingsSection';
import { useRefresh } from '../../../ui/use-call';
import { useCan, useUser } from '../../../ui/user';
import { ContactInputs, contactOf } from '../ContactInputs';
import { messages } from '../messages';
import { PhotoControl } from './PhotoControl';

function ProfileForm(): ReactNode {
  const { api, notices } = useServices();
  const user = useUser();
  const { firstName, lastName, isPublic, revision } = user;
  const refresh = useRefresh();
  const form = useForm<OwnProfile>({
    resolver: yupResolver(ownProfile),
    values: { ...contactOf(user), firstName, lastName, isPublic },
    // An admin's change comes in beside what is being typed, and not over it.
    resetOptions: { keepDirtyValues: true },
  });
  const { control } = form;
  // The form tracks which fields are dirty only once this has been read.
  void form.formState.dirtyFields;
  const { field: shown } = useController({ control, name: 'isPublic' });
  const save = useMutation({
    mutationFn: (values: OwnProfile) =>
      api(directoryApi.updateProfile, { body: { ...values, revision } }),
    onSuccess(_answer, values) {
      form.reset(values, { keepDirtyValues: false });
      notices.success(messages.saved);
    },
    onSettled: () => refresh(),
  });
  return (
    <FormProvider {...form}>
      <Form onSubmit={form.handleSubmit((values) => save.mutate(values))} error={save.error}>
        <div className="user-fields">
          <Field control={control} name="firstName" label={messages.firstName} />
          <Field control={control} name="lastName" label={messages.lastName} />
        </div>
        <ContactInputs />
        <Checkbox
          label={messages.isPublic}
          checked={shown.value}
          onChange={({ target }) => shown.onChange(target.checked)}
        />
        <div className="row actions">
          <Button type="submit" intent="primary" text={messages.save} loading={save.isPending} />
        </div>
      </Form>
    </FormProvider>
  );
}

function EmployeeFacts(): ReactNode {
  const { employeeData: employee } = useUser();
  const facts = [
    [messages.jobTitle, employee.jobTitle],
    [messages.employeeNumber, employee.employeeNumber],
    ...PLACE_KINDS.map((kind) => [messages.kinds[kind], employee[kind]]),
    [messages.startDate, employee.startDate && formatDate(employee.startDate)],
  ].filter(([, value]) => value);
  if (facts.length === 0) return null;
  return (
    <SettingsSection title={messages.employeeData} help={messages.ownEmployeeHelp}>
      <dl className="user-fields employee-facts">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </div>
        ))}
      </dl>
    </SettingsSection>
  );
}

export function ProfilePage(): ReactNode {
  const { email } = useUser();
  const isSupplier = useCan('supplier-portal-access');
  return (
    <Page
      title={messages.profile}
      trail={[{ label: messages.home, to: paths.home }]}
      description={email}
      actions={
        !isSupplier && (
          <LinkButton to={paths.directory} icon={<People />} text={messages.directory} />
        )
      }
    >
      <SettingsSection title={messages.photo} help={messages.photoHelp}>
        <PhotoControl />
      </SettingsSection>
      <SettingsSection title={messages.details} help={messages.detailsHelp}>
        <ProfileForm />
      </SettingsSection>
      <EmployeeFacts />
      <SettingsSection title={messages.ownData} help={messages.ownDataHelp}>
        <div>
          <AnchorButton
            icon={<Download />}
            text={messages.download}
            href={urlOf(directoryApi.exportOwnData, {})}
            download
          />
        </div>
      </SettingsSection>
    </Page>
  );
}
