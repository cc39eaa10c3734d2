import { FormGroup, TagInput } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import { useController, useWatch, type Control } from 'react-hook-form';
import { audienceMessages } from '../../../../contract/audience';
import { containersApi, contentApi } from '../../../../contract/content';
import {
  linkTypeOf,
  PRIVATE,
  type ContentFields,
  type ContentKind,
} from '../../../../contract/content-fields';
import { groupsApi } from '../../../../contract/interest-groups';
import { LARGEST_PAGE } from '../../../../contract/lists';
import { ChipPicker } from '../../../ui/ChipPicker';
import { Field } from '../../../ui/Form';
import { useCall } from '../../../ui/use-call';
import { AudienceField } from '../../audience';
import { messages } from '../messages';

interface PartProps {
  kind: ContentKind;
  control: Control<ContentFields>;
}

function Links({ kind, control }: PartProps): ReactNode {
  const type = linkTypeOf(kind);
  const { field } = useController({ control, name: 'link' });
  const all = { query: { sort: 'title', pageSize: LARGEST_PAGE } };
  const containers = useCall(containersApi.list, all, { enabled: type === 'container' });
  const groups = useCall(groupsApi.names, {}, { enabled: type !== 'container' });
  const call = type === 'container' ? containers : groups;
  return (
    <ChipPicker
      label={messages.links[type]}
      add={messages.addLink[type]}
      note={call.error?.message}
      choices={call.data?.data.map(({ id, title }) => ({ value: id, label: title })) ?? []}
      value={field.value.flatMap(({ value }) => value ?? [])}
      onChange={(ids) =>
        field.onChange(
          (kind === 'container' ? ids.slice(-1) : ids).map((value) => ({ type, value })),
        )
      }
    />
  );
}

function Labels({ control }: Pick<PartProps, 'control'>): ReactNode {
  const id = useId();
  const { field: tags, fieldState } = useController({ control, name: 'tags' });
  const languages = useController({ control, name: 'languages' }).field;
  const known = useCall(contentApi.languages, {}, { staleTime: Infinity });
  // One tag that is too long is reported under its position.
  const problem = [fieldState.error].flat().find(Boolean)?.message;
  return (
    <>
      <FormGroup
        label={messages.tags}
        labelFor={id}
        intent={problem ? 'danger' : 'none'}
        helperText={problem && <span role="alert">{problem}</span>}
      >
        <TagInput
          fill
          addOnBlur
          className="content-tag-input"
          placeholder={messages.tagsHint}
          inputProps={{ id }}
          tagProps={{ minimal: true, round: true }}
          values={tags.value}
          onChange={(values) => tags.onChange([...new Set(values)])}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      </FormGroup>
      <ChipPicker
        label={messages.languages}
        add={messages.addLanguage}
        note={known.error?.message}
        choices={known.data?.data.map(({ code, name }) => ({ value: code, label: name })) ?? []}
        value={languages.value}
        onChange={languages.onChange}
      />
    </>
  );
}

/** Who sees it, from when, and where they find it. */
export function Publishing({ kind, control }: PartProps): ReactNode {
  const { field: audience, fieldState } = useController({ control, name: 'audience' });
  const isPrivate = Number(useWatch({ control, name: 'visibility' })) === PRIVATE;
  return (
    <div className="card stack">
      <Field
        control={control}
        name="visibility"
        label={messages.visibility}
        choices={messages.visibilities.map((label, value) => ({ value, label }))}
        help={isPrivate ? messages.privateHelp : undefined}
      />
      {audience.value && (
        <AudienceField
          value={audience.value}
          onChange={audience.onChange}
          error={fieldState.invalid ? audienceMessages.chooseOne : undefined}
        />
      )}
      {kind !== 'container' && (
        <Field
          control={control}
          name="date"
          type="date"
          label={messages.date}
          help={messages.dateHelp}
        />
      )}
      <Links kind={kind} control={control} />
      {kind === 'digital-resource' && <Labels control={control} />}
    </div>
  );
}
