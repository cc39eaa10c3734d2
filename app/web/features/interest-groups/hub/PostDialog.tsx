import { Checkbox } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import { postFields, postsApi, type PostFields } from '../../../../contract/posts';
import { Field } from '../../../ui/Form';
import { useServices } from '../../../ui/services';
import { useSave } from '../../../ui/use-save';
import { FormDialog } from '../../drafts';
import { ImageField } from '../../media';
import { messages } from '../messages';

const words = messages.posts;

export function PostDialog(props: { groupId: number; onClose: () => void }): ReactNode {
  const { api } = useServices();
  const { control, handleSubmit, formState } = useForm<PostFields>({
    resolver: yupResolver(postFields),
    defaultValues: { title: '', description: '', coverImage: null, isIdea: false },
  });
  const { field: image } = useController({ control, name: 'coverImage' });
  const { field: idea } = useController({ control, name: 'isIdea' });
  const saving = useSave({
    save: (body: PostFields) => api(postsApi.create, { params: { id: props.groupId }, body }),
    success: words.posted,
    onSaved: props.onClose,
  });
  return (
    <FormDialog
      title={words.write}
      action={words.post}
      isDirty={formState.isDirty}
      saving={saving}
      onSubmit={handleSubmit((body) => saving.mutate(body))}
      onClose={props.onClose}
    >
      <Field control={control} name="title" label={messages.title} autoComplete="off" autoFocus />
      <Field control={control} name="description" label={words.text} rows={5} />
      <ImageField label={words.image} value={image.value} onChange={image.onChange} />
      <Checkbox
        label={words.isIdea}
        checked={idea.value}
        onChange={({ target }) => idea.onChange(target.checked)}
      />
    </FormDialog>
  );
}
