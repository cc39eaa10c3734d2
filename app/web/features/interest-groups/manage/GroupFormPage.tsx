import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useNavigate, useParams } from 'react-router-dom';
import {
  groupFields,
  groupsApi,
  type GroupFields,
  type InterestGroup,
} from '../../../../contract/interest-groups';
import { imageInput } from '../../../../contract/media';
import { pillarsApi, type Pillar } from '../../../../contract/pillars';
import { Field, Form } from '../../../ui/Form';
import { LinkButton } from '../../../ui/LinkButton';
import { Page } from '../../../ui/Page';
import { paths } from '../../../ui/paths';
import { SaveError } from '../../../ui/SaveError';
import { useServices } from '../../../ui/services';
import { SettingsSection } from '../../../ui/SettingsSection';
import { Loaded, Loading } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useSave } from '../../../ui/use-save';
import { SAVED, UnsavedGuard } from '../../drafts';
import { ImageField } from '../../media';
import { STUDIO_TRAIL } from '../links';
import { messages } from '../messages';
import { useGroup } from '../use-group';

const fields = groupFields.shape({ coverImage: imageInput.default(null) });

function GroupForm({ group, pillars }: { group?: InterestGroup; pillars: Pillar[] }): ReactNode {
  const { api } = useServices();
  const navigate = useNavigate();
  const offered = pillars.filter(
    ({ id, isEnabledForTenant }) => isEnabledForTenant || id === group?.clientPillarId,
  );
  const blank = { title: '', clientPillarId: offered[0]?.id };
  const { control, handleSubmit, formState } = useForm({
    resolver: yupResolver(fields),
    defaultValues: fields.cast(group ?? blank, { stripUnknown: true, assert: false }),
  });
  const { field: cover } = useController({ control, name: 'coverImage' });
  const saving = useSave({
    revision: group?.revision,
    save: (body: GroupFields, revision) =>
      group
        ? api(groupsApi.update, { params: { id: group.id }, body: { ...body, revision } })
        : api(groupsApi.create, { body }),
    success: messages.saved,
    onSaved: () => void navigate(paths.interestGroups, SAVED),
  });
  return (
    <SettingsSection title={messages.group} help={messages.formHelp}>
      <Form onSubmit={handleSubmit((body) => saving.mutate(body))}>
        <Field control={control} name="title" label={messages.title} autoComplete="off" autoFocus />
        <Field control={control} name="description" label={messages.description} rows={4} />
        <Field
          control={control}
          name="clientPillarId"
          label={messages.pillar}
          choices={offered.map(({ id, name, isEnabledForTenant }) => ({
            value: id,
            label: isEnabledForTenant ? name : messages.switchedOff(name),
          }))}
        />
        <ImageField label={messages.cover} value={cover.value} onChange={cover.onChange} />
        <SaveError error={saving.error} />
        <div className="row actions">
          <LinkButton to={paths.interestGroups} text={messages.cancel} />
          <Button type="submit" intent="primary" text={messages.save} loading={saving.isPending} />
        </div>
        <UnsavedGuard isDirty={formState.isDirty} />
      </Form>
    </SettingsSection>
  );
}

export function GroupFormPage(): ReactNode {
  const isNew = useParams().groupId === undefined;
  const [call, pillars] = [useGroup(), useCall(pillarsApi.list, {})];
  return (
    <Page title={isNew ? messages.add : messages.edit} trail={STUDIO_TRAIL}>
      <Loaded call={pillars}>
        {({ data }) => {
          if (isNew) return <GroupForm pillars={data} />;
          if (!call.isFetchedAfterMount) return <Loading />;
          return (
            <Loaded call={call}>{(group) => <GroupForm group={group} pillars={data} />}</Loaded>
          );
        }}
      </Loaded>
    </Page>
  );
}
