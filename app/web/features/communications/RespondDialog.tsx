import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import {
  communicationsApi,
  noteFields,
  responseFields,
  type Communication,
  type RequestAction,
} from '../../../contract/communications';
import { Field } from '../../ui/Form';
import { useServices } from '../../ui/services';
import { useSave } from '../../ui/use-save';
import { FormDialog } from '../drafts';
import { messages } from './messages';
import { Exchange } from './Parts';

export interface Responding {
  items: Communication[];
  /** For requests. Questions and feedback are answered. */
  action?: RequestAction;
}

interface RespondDialogProps extends Responding {
  onSent: () => void;
  onClose: () => void;
}

export function RespondDialog({ items, action, onSent, onClose }: RespondDialogProps): ReactNode {
  const { api } = useServices();
  const ids = items.map(({ id }) => id);
  const replaces = (!action && items.length === 1 && items[0]?.response) || '';
  const { control, handleSubmit, formState } = useForm({
    resolver: action ? yupResolver(noteFields) : yupResolver(responseFields),
    defaultValues: { response: replaces },
  });
  const typed = useWatch({ control, name: 'response' });
  const saving = useSave({
    save: (response: string) =>
      action
        ? api(communicationsApi.act, { body: { action, ids, response } })
        : api(communicationsApi.answer, { body: { ids, response, replaces } }),
    success: action ? messages.acted : messages.answered,
    onSaved: onSent,
  });
  const verb = action && messages.actions[action];
  return (
    <FormDialog
      title={verb ? messages.actOn(verb, ids.length) : messages.answerAll(ids.length)}
      action={verb ?? messages.send}
      isDirty={formState.isDirty}
      saving={saving}
      onSubmit={handleSubmit(({ response }) => saving.mutate(response))}
      onClose={onClose}
    >
      <div
        className="stack responding"
        role="region"
        aria-label={messages.selected(ids.length)}
        tabIndex={0}
      >
        {items.map((item) => (
          <Exchange key={item.id} {...item} response="" />
        ))}
      </div>
      <Field
        control={control}
        name="response"
        label={action ? messages.note : messages.response}
        help={messages.length(typed.trim().length)}
        rows={action ? 2 : 6}
        autoFocus
      />
    </FormDialog>
  );
}
