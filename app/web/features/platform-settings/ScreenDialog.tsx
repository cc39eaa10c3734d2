import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import {
  screenFields,
  type OnboardingScreen,
  type ScreenFields,
} from '../../../contract/onboarding';
import { DeleteButton } from '../../ui/DeleteButton';
import { Field } from '../../ui/Form';
import { useSave } from '../../ui/use-save';
import { FormDialog } from '../drafts';
import { ImageField } from '../media';
import { messages } from './messages';

const words = messages.screens;

interface ScreenDialogProps {
  screen?: OnboardingScreen;
  revision: number;
  /** Saves the list with these in place of the screen. */
  replace: (screens: ScreenFields[], revision?: number) => Promise<unknown>;
  onClose: () => void;
}

export function ScreenDialog({ screen, revision, replace, onClose }: ScreenDialogProps): ReactNode {
  const { control, handleSubmit, formState } = useForm({
    resolver: yupResolver(screenFields),
    defaultValues: screen ?? { name: '', description: '', imageUrl: null },
  });
  const { field: image } = useController({ control, name: 'imageUrl' });
  const saving = useSave({
    revision,
    save: (values: ScreenFields, seen) => replace([values], seen),
    success: words.saved,
    onSaved: onClose,
  });
  return (
    <FormDialog
      title={screen ? words.edit : words.add}
      isDirty={formState.isDirty}
      saving={saving}
      onSubmit={handleSubmit((values) => saving.mutate(values))}
      onClose={onClose}
      aside={
        screen && (
          <DeleteButton
            action={messages.delete}
            question={words.deleteQuestion(screen.name)}
            success={words.saved}
            remove={() => replace([], revision)}
            onDeleted={onClose}
          />
        )
      }
    >
      <Field control={control} name="name" label={words.name} autoComplete="off" autoFocus />
      <Field control={control} name="description" label={words.text} rows={3} />
      <ImageField label={words.image} value={image.value} onChange={image.onChange} />
    </FormDialog>
  );
}
