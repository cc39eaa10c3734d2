import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useState, type ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import { imageInput } from '../../../contract/media';
import { onboardingApi, videoFields, type WelcomeVideo } from '../../../contract/onboarding';
import { DeleteButton } from '../../ui/DeleteButton';
import { Field, Form } from '../../ui/Form';
import { SaveError } from '../../ui/SaveError';
import { useServices } from '../../ui/services';
import { useSave } from '../../ui/use-save';
import { UnsavedGuard } from '../drafts';
import { ImageField, PlayableField, useMediaUpload } from '../media';
import { messages } from './messages';

const words = messages.video;
const fields = videoFields.shape({ coverImage: imageInput.default(null) });
const BLANK = { description: '', coverImage: null };

export function VideoForm({
  data,
  revision,
}: {
  data: WelcomeVideo | null;
  revision: number;
}): ReactNode {
  const { api } = useServices();
  const upload = useMediaUpload();
  const [file, setFile] = useState<File>();
  const { control, handleSubmit, reset, formState } = useForm({
    resolver: yupResolver(fields),
    defaultValues: data
      ? { description: data.description, coverImage: data.coverImagePath }
      : BLANK,
  });
  const { field: cover } = useController({ control, name: 'coverImage' });
  const saving = useSave({
    revision,
    async save(
      { description, coverImage }: { description: string; coverImage: string | null },
      seen,
    ) {
      if (!file && !data?.videoPath) throw new Error(words.needed);
      const { id, signedUrl } = await api(onboardingApi.describeVideo, {
        body: { description, revision: seen },
      });
      await api(onboardingApi.setCover, { params: { id }, body: { coverImage } });
      if (!file) return;
      await upload.send(signedUrl, file);
      await api(onboardingApi.registerVideo, { params: { id } });
    },
    isInParts: true,
    success: words.saved,
  });
  function settle(values: typeof formState.defaultValues): void {
    reset(values);
    setFile(undefined);
  }
  return (
    <Form
      onSubmit={handleSubmit((values) =>
        saving.mutate(values, { onSuccess: () => settle(values) }),
      )}
    >
      <PlayableField
        label={words.file}
        kind="video"
        stored={data?.videoPath}
        file={file}
        onFile={setFile}
        upload={upload}
      />
      <ImageField label={words.cover} value={cover.value} onChange={cover.onChange} />
      <Field control={control} name="description" label={messages.description} rows={3} />
      <SaveError error={saving.error} />
      <div className="row actions">
        {data && (
          <DeleteButton
            action={messages.delete}
            question={words.deleteQuestion}
            success={words.deleted}
            remove={() => api(onboardingApi.removeVideo, {})}
            onDeleted={() => settle(BLANK)}
          />
        )}
        <Button type="submit" intent="primary" text={messages.save} loading={saving.isPending} />
      </div>
      <UnsavedGuard isDirty={formState.isDirty || file !== undefined} />
    </Form>
  );
}
