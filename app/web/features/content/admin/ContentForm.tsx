import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useState, type ReactNode } from 'react';
import { useController, useForm, useWatch } from 'react-hook-form';
import { isIsoDate, todayIn } from 'tessera-esg/registry';
import type { ContentItem } from '../../../../contract/content';
import {
  contentFields,
  FIRST_TYPE,
  NEWS_TYPES,
  playableKindOf,
  PUBLIC,
  RESOURCE_TYPES,
  type ContentFields,
  type ContentKind,
  type ContentType,
} from '../../../../contract/content-fields';
import { Field, Form } from '../../../ui/Form';
import { LinkButton } from '../../../ui/LinkButton';
import { RichTextField } from '../../../ui/RichTextField';
import { SaveError } from '../../../ui/SaveError';
import { useUser } from '../../../ui/user';
import { UnsavedGuard } from '../../drafts';
import { ImageField, PlayableField, useFileUrl, useMediaUpload } from '../../media';
import { listAddress } from '../addresses';
import { messages } from '../messages';
import { Preview } from './Preview';
import { Publishing } from './Publishing';
import { useSave } from './use-save';

const TYPES = { 'digital-resource': RESOURCE_TYPES, news: NEWS_TYPES, container: [] };

function valuesOf(kind: ContentKind, today: string, item?: ContentItem): ContentFields {
  return {
    type: item?.type ?? FIRST_TYPE[kind],
    title: item?.title ?? '',
    shortDescription: item?.shortDescription ?? '',
    description: item?.description ?? null,
    image: item?.imageUrl ?? null,
    date: item?.date ?? today,
    link: item?.link.map(({ type, value }) => ({ type, value })) ?? [],
    tags: item?.tags ?? [],
    languages: item?.languages ?? [],
    visibility: item?.visibility ?? PUBLIC,
    audience: item?.audience ?? { grouping: 'generic', placeIds: [] },
  };
}

/** The one form for a resource, a news item and a container. */
export function ContentForm({ kind, item }: { kind: ContentKind; item?: ContentItem }): ReactNode {
  const today = todayIn(useUser().organisation.timeZone, new Date());
  const { control, handleSubmit, formState, getValues } = useForm<ContentFields>({
    resolver: yupResolver(contentFields),
    defaultValues: valuesOf(kind, today, item),
  });
  const image = useController({ control, name: 'image' }).field;
  const type = useWatch({ control, name: 'type' }) ?? FIRST_TYPE[kind];
  const [files, setFiles] = useState<Partial<Record<ContentType, File>>>({});
  const [previewed, setPreviewed] = useState<ContentFields>();
  const upload = useMediaUpload();
  const save = useSave(kind, item, upload, getValues);

  const [playable, file] = [playableKindOf(type), files[type]];
  const storedUrl = type === item?.type ? item.mediaUrl : null;
  const mediaUrl = useFileUrl(file) ?? storedUrl;
  const lacksFile = playable && !file && !storedUrl;
  const submit = handleSubmit((fields) => {
    if (!lacksFile && !save.isPending) save.mutate({ fields, file });
  });

  return (
    <Form onSubmit={submit}>
      <div className="content-form">
        <div className="card stack">
          {kind !== 'container' && (
            <Field
              control={control}
              name="type"
              label={messages.type}
              choices={TYPES[kind].map((value) => ({ value, label: messages.types[value] }))}
              help={item?.mediaUrl && !storedUrl ? messages.dropsFile : undefined}
            />
          )}
          <Field control={control} name="title" label={messages.title} autoComplete="off" />
          {kind !== 'container' && (
            <Field
              control={control}
              name="shortDescription"
              label={messages.shortDescription}
              help={messages.shortHelp}
              rows={2}
            />
          )}
          <RichTextField control={control} name="description" label={messages.description} />
          <ImageField label={messages.image} value={image.value} onChange={image.onChange} />
          {playable && (
            <PlayableField
              label={messages.file[playable]}
              kind={playable}
              stored={storedUrl}
              file={file}
              onFile={(chosen) => setFiles({ ...files, [type]: chosen })}
              upload={upload}
              error={formState.isSubmitted && lacksFile ? messages.chooseFile : undefined}
            />
          )}
        </div>
        <Publishing kind={kind} control={control} />
      </div>
      <SaveError error={save.error} />
      <div className="row actions">
        <LinkButton to={listAddress(kind)} text={messages.cancel} />
        <Button text={messages.preview} onClick={() => setPreviewed(getValues())} />
        <Button type="submit" intent="primary" text={messages.save} loading={save.isPending} />
      </div>
      <UnsavedGuard isDirty={formState.isDirty || file !== undefined} />
      {previewed && (
        <Preview
          id={item?.id}
          item={{
            ...previewed,
            kind,
            type,
            date: previewed.date && isIsoDate(previewed.date) ? previewed.date : today,
            imageUrl: previewed.image ?? null,
            mediaUrl,
            isSample: item?.isSample ?? false,
          }}
          onClose={() => setPreviewed(undefined)}
        />
      )}
    </Form>
  );
}
