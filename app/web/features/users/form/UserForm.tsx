import { Button, Callout } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { httpMessages } from '../../../../contract/endpoint';
import type { Group } from '../../../../contract/user-groups';
import { userMessages, usersApi, type Filters, type ManagedUser } from '../../../../contract/users';
import { LinkButton } from '../../../ui/LinkButton';
import { paths } from '../../../ui/paths';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { SAVED, UnsavedGuard } from '../../drafts';
import { AccessSummary } from '../access/AccessSummary';
import { ContactInputs } from '../ContactInputs';
import { messages } from '../messages';
import { AccessSections } from './AccessSections';
import { EmployeeSection } from './EmployeeSection';
import { PersonSection } from './PersonSection';
import { Section } from './Section';
import { toChanges, toNewUser, userForm, valuesOf, type UserValues } from './values';

interface UserFormProps {
  /** As last read. Left out to add someone. */
  user?: ManagedUser;
  groups: Group[];
  filters: Filters;
}

/** A revision that changed nothing in the form, as deactivating does, is no reason to refuse it. */
function editsSame(a: ManagedUser, b: ManagedUser): boolean {
  const shown = (user: ManagedUser): string =>
    JSON.stringify({ ...valuesOf(user, {}), password: '' });
  return shown(a) === shown(b);
}

export function UserForm({ user, groups, filters }: UserFormProps): ReactNode {
  const { api, notices } = useServices();
  const own = useUser().restrictions;
  const [refresh, navigate] = [useRefresh(), useNavigate()];
  const [opened, setOpened] = useState(user);
  const [defaultValues] = useState(() => valuesOf(user, own));
  const form = useForm<UserValues>({ resolver: yupResolver(userForm), defaultValues });
  const [roles, groupIds, restrictions, way] = useWatch({
    control: form.control,
    name: ['roles', 'groupIds', 'restrictions', 'way'],
  });
  const save = useMutation({
    mutationFn(values: UserValues) {
      if (!user || !opened) return api(usersApi.add, { body: toNewUser(values) });
      const body = toChanges(values, editsSame(user, opened) ? user : opened);
      return api(usersApi.update, { params: { id: user.id }, body });
    },
    onSuccess({ membership }) {
      const added = membership === 'invited' ? messages.invited : messages.userAdded;
      notices.success(user ? messages.saved : added);
      void navigate(paths.users, SAVED);
    },
    onSettled: () => void refresh(),
  });
  const { isDirty } = form.formState;
  const reload = (): void => {
    setOpened(user);
    form.reset(valuesOf(user, own));
    save.reset();
  };

  const isLocked = user?.canManage === false;
  const throughGroups = groups.flatMap((group) => (groupIds.includes(group.id) ? group.roles : []));
  const addLabel = way === 'invitation' ? messages.sendInvitation : messages.addUser;
  return (
    <FormProvider {...form}>
      <form
        className="user-form"
        noValidate
        onSubmit={form.handleSubmit((all) => save.mutate(all))}
      >
        <div className="stack">
          {isLocked && (
            <Callout intent="warning" icon={null} compact>
              {userMessages.holdsMore}
            </Callout>
          )}
          <PersonSection user={user} />
          <AccessSections groups={groups} filters={filters} disabled={isLocked} />
          <EmployeeSection user={user} filters={filters} />
          <Section title={messages.contact} disabled={isLocked}>
            <ContactInputs />
          </Section>
        </div>
        <section className="card user-section user-outcome" aria-label={messages.summary}>
          <h2>{messages.summary}</h2>
          <AccessSummary
            permissions={[...roles, ...throughGroups]}
            restrictions={restrictions}
            filters={filters}
          />
          {save.error && (
            <Callout intent="danger" icon={null} compact role="alert">
              <p>{save.error.message}</p>
              {save.error.message === httpMessages.stale && (
                <Button size="small" text={messages.reload} onClick={reload} />
              )}
            </Callout>
          )}
          <div className="row actions">
            <LinkButton to={paths.users} text={messages.cancel} />
            <Button
              type="submit"
              intent="primary"
              text={user ? messages.save : addLabel}
              loading={save.isPending}
              disabled={isLocked}
            />
          </div>
        </section>
      </form>
      <UnsavedGuard isDirty={isDirty} />
    </FormProvider>
  );
}
