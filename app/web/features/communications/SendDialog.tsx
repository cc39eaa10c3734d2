import { FormGroup } from '@blueprintjs/core';
import { Star, StarEmpty } from '@blueprintjs/icons';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useController, useForm, type Control, type Resolver } from 'react-hook-form';
import { number, object, string, type InferType } from 'yup';
import {
  communicationsApi,
  feedbackFields,
  questionFields,
  requestFields,
  type CommunicationKind,
} from '../../../contract/communications';
import type { Endpoint } from '../../../contract/endpoint';
import { Field } from '../../ui/Form';
import { useServices } from '../../ui/services';
import { useSave } from '../../ui/use-save';
import { FormDialog } from '../drafts';
import { messages } from './messages';
import { RATINGS } from './Parts';

const text = string().defined();
const anyKind = object({
  subject: text,
  question: text,
  request: text,
  feedback: number().defined(),
});
type Values = InferType<typeof anyKind>;

const RESOLVERS: Record<CommunicationKind, Resolver<Values>> = {
  request: yupResolver(anyKind.concat(requestFields)),
  question: yupResolver(anyKind.concat(questionFields)),
  feedback: yupResolver(anyKind.concat(feedbackFields)),
};

const SENT_TO: Record<CommunicationKind, Endpoint> = {
  request: communicationsApi.request,
  question: communicationsApi.ask,
  feedback: communicationsApi.rate,
};

function RatingField({ control }: { control: Control<Values> }): ReactNode {
  const { field, fieldState } = useController({ control, name: 'feedback' });
  const problem = fieldState.error?.message;
  return (
    <FormGroup
      label={messages.rating}
      intent={problem ? 'danger' : 'none'}
      helperText={problem && <span role="alert">{problem}</span>}
    >
      <div className="stars" role="radiogroup" aria-label={messages.rating}>
        {RATINGS.map((rating) => (
          <label key={rating}>
            <input
              type="radio"
              name={field.name}
              aria-label={messages.stars(rating)}
              checked={field.value === rating}
              onChange={() => field.onChange(rating)}
            />
            {rating <= field.value ? <Star size={28} /> : <StarEmpty size={28} />}
          </label>
        ))}
      </div>
    </FormGroup>
  );
}

export function SendDialog({
  kind,
  onClose,
}: {
  kind: CommunicationKind;
  onClose: () => void;
}): ReactNode {
  const { api } = useServices();
  const { control, handleSubmit, formState } = useForm<Values>({
    resolver: RESOLVERS[kind],
    defaultValues: { subject: '', question: '', request: '', feedback: 0 },
  });
  const saving = useSave({
    save: (body: Values) => api(SENT_TO[kind], { body }),
    success: messages.sent,
    onSaved: onClose,
  });
  return (
    <FormDialog
      title={messages.start[kind]}
      action={messages.send}
      isDirty={formState.isDirty}
      saving={saving}
      onSubmit={handleSubmit((body) => saving.mutate(body))}
      onClose={onClose}
    >
      {kind !== 'request' && (
        <Field
          control={control}
          name="subject"
          label={messages.subject}
          autoComplete="off"
          autoFocus
        />
      )}
      {kind === 'feedback' && <RatingField control={control} />}
      <Field
        control={control}
        name={kind === 'request' ? 'request' : 'question'}
        label={kind === 'feedback' ? messages.comment : messages.kinds[kind]}
        help={messages.askHelp}
        rows={5}
        autoFocus={kind === 'request'}
      />
    </FormDialog>
  );
}
