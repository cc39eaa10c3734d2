import { useEffect, useRef, useState } from 'react';
import { inheriting, type FileSchema } from '../../../../contract/raw-documents';
import { rawUploadsApi, type RawStatus } from '../../../../contract/raw-uploads';
import { useServices } from '../../../ui/services';
import { useShowStatus } from './use-raw-upload';

const SAVE_AFTER_MS = 800;

export interface Draft {
  schema: FileSchema;
  isSaving: boolean;
  error?: Error;
  change(schema: FileSchema): void;
  /** Saves what is unsaved, and resolves to the revision that holds it. */
  flush(): Promise<number>;
  /** Drops what is unsaved, in favour of this. */
  replace(status: RawStatus): void;
}

/** Corrections show at once and are saved shortly after, one save at a time. */
export function useDraft({ id, revision }: RawStatus, saved: FileSchema): Draft {
  const { api } = useServices();
  const showStatus = useShowStatus();
  const [schema, setSchema] = useState(() => inheriting(saved));
  const [isSaving, setSaving] = useState(false);
  const [error, setError] = useState<Error>();
  const held = useRef<{ revision: number; unsaved?: FileSchema }>({ revision }).current;
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  async function save(): Promise<number> {
    const fileSchema = held.unsaved;
    if (!fileSchema) return held.revision;
    const body = { revision: held.revision, fileSchema };
    const status = await api(rawUploadsApi.updateRawUpload, { params: { id }, body });
    held.revision = status.revision;
    if (held.unsaved === fileSchema) held.unsaved = undefined;
    setError(undefined);
    setSaving(held.unsaved !== undefined);
    await showStatus(status);
    return held.revision;
  }
  const [flush] = useState(() => (): Promise<number> => {
    const saving = queue.current.then(save);
    queue.current = saving.catch(setError);
    return saving;
  });

  useEffect(() => {
    const timer = setTimeout(flush, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [schema, flush]);
  useEffect(() => {
    const warn = (event: Event): void => held.unsaved && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
      void flush();
    };
  }, [held, flush]);

  return {
    schema,
    isSaving,
    error,
    flush,
    change(changed) {
      held.unsaved = changed;
      setSchema(changed);
      setSaving(true);
    },
    replace(status) {
      Object.assign(held, { revision: status.revision, unsaved: undefined });
      if (status.fileSchema) setSchema(inheriting(status.fileSchema));
      setSaving(false);
      setError(undefined);
    },
  };
}
