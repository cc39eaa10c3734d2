import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Client } from '../../../../contract/client';
import {
  API_OF,
  containersApi,
  newsApi,
  resourcesApi,
  type ContentItem,
  type SavedContent,
} from '../../../../contract/content';
import {
  contentFields,
  newsFields,
  resourceFields,
  type ContentFields,
  type ContentKind,
} from '../../../../contract/content-fields';
import { isClash } from '../../../ui/SaveError';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { SAVED } from '../../drafts';
import type { MediaUpload } from '../../media';
import { listAddress } from '../addresses';
import { messages } from '../messages';

function send(
  api: Client,
  kind: ContentKind,
  id: number | undefined,
  fields: ContentFields,
): Promise<SavedContent> {
  const params = id ? { id } : undefined;
  if (kind === 'container') {
    const { title, description, visibility, audience, revision, image, link } = fields;
    const own = { coverImage: image, interestGroupId: link[0]?.value };
    const body = { title, description, visibility, audience, revision, ...own };
    return params
      ? api(containersApi.update, { params, body })
      : api(containersApi.create, { body });
  }
  if (kind === 'news') {
    const body = newsFields.cast(fields);
    return params
      ? api(newsApi.update, { params, body: { updatedNews: body } })
      : api(newsApi.create, { body });
  }
  const body = resourceFields.cast(fields);
  return params ? api(resourcesApi.update, { params, body }) : api(resourcesApi.create, { body });
}

/** Saves the details, then sends the file. After a failure, saving again adds no second item. */
export function useSave(
  kind: ContentKind,
  item: ContentItem | undefined,
  upload: MediaUpload,
  getValues: () => ContentFields,
): UseMutationResult<void, Error, { fields: ContentFields; file?: File }> {
  const { api, notices } = useServices();
  const navigate = useNavigate();
  const refresh = useRefresh();
  const stored = useRef<{ id: number; revision: number } | undefined>(item);
  return useMutation({
    async mutationFn({ fields, file }) {
      const typed = JSON.stringify(getValues());
      const changes = { ...fields, revision: stored.current?.revision, isMediaUpdated: !!file };
      const saved = await send(api, kind, stored.current?.id, changes);
      stored.current = saved;
      if (!file || !saved.signedUrl || kind === 'container') return;
      await upload.send(saved.signedUrl, file).catch((cause: Error) => {
        throw new Error(messages.fileMissing(cause.message), { cause });
      });
      await api(API_OF[kind].attach, { params: { id: saved.id } });
      // An upload can take minutes, and what was typed meanwhile must not be lost.
      if (JSON.stringify(getValues()) === typed) return;
      const later = await contentFields.validate({ ...getValues(), revision: saved.revision });
      stored.current = await send(api, kind, saved.id, later);
    },
    async onError(error) {
      if (!isClash(error) || !stored.current) return;
      const latest = api(API_OF[kind].get, { params: { id: stored.current.id }, query: {} });
      stored.current = await latest.catch(() => stored.current);
    },
    onSuccess() {
      notices.success(messages.saved);
      void navigate(listAddress(kind), SAVED);
    },
    onSettled: () => void refresh(API_OF[kind].list),
  });
}
