import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import {
  ASSUMPTION_TITLES,
  insightsApi,
  ownAssumptions,
  PLACEHOLDERS,
  type OwnAssumptions,
  type RevisedAssumptions,
} from '../../../contract/insights';
import { Field } from '../../ui/Form';
import { useServices } from '../../ui/services';
import { useSave } from '../../ui/use-save';
import { useUser } from '../../ui/user';
import { FormDialog } from '../drafts';
import { ASSUMPTION_NAMES, formatAssumption, isAmount } from './assumptions';
import { messages } from './messages';

interface AssumptionsDialogProps {
  own: RevisedAssumptions;
  onClose: () => void;
}

export function AssumptionsDialog({ own, onClose }: AssumptionsDialogProps): ReactNode {
  const { api } = useServices();
  const { currency } = useUser().organisation;
  const { revision, ...defaultValues } = own;
  const { control, handleSubmit, formState } = useForm<OwnAssumptions>({
    resolver: yupResolver(ownAssumptions),
    defaultValues,
  });
  const save = useSave({
    revision,
    save: (values: OwnAssumptions, seen = revision) =>
      api(insightsApi.saveAssumptions, { body: { ...values, revision: seen } }),
    success: messages.saved,
    onSaved: onClose,
  });
  return (
    <FormDialog
      title={messages.edit}
      width={520}
      isDirty={formState.isDirty}
      saving={save}
      onSubmit={handleSubmit((values) => save.mutate(values))}
      onClose={onClose}
    >
      <p className="muted">{messages.editHelp}</p>
      {ASSUMPTION_NAMES.map((name, at) => {
        const title = ASSUMPTION_TITLES[name];
        const placeholder = formatAssumption(name, PLACEHOLDERS[name], currency);
        return (
          <Field
            key={name}
            {...{ control, name }}
            inputMode="decimal"
            autoFocus={at === 0}
            label={isAmount(name) ? messages.inCurrency(title, currency) : title}
            help={`${messages.assumptionHelp[name]} ${messages.ifEmpty(placeholder)}`}
          />
        );
      })}
    </FormDialog>
  );
}
