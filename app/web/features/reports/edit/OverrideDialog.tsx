import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object, string } from 'yup';
import { accountMessages } from '../../../../contract/accounts';
import { remark, type AnswerInput, type Figure } from '../../../../contract/report-content';
import { amountText } from '../../../../contract/report-reading';
import { Field } from '../../../ui/Form';
import { FormDialog } from '../../drafts';
import { readAmount } from '../../query-editor';
import { words as all } from './words';

const words = all.override;

const schema = object({
  value: string()
    .defined()
    .test('amount', words.notANumber, (typed) => Math.abs(Number(readAmount(typed))) <= 1e18),
  unit: string().trim().max(40, accountMessages.tooLong).defined().label(words.unit),
  reason: remark.label(words.reason),
});

interface OverrideDialogProps {
  figure: Figure;
  override: AnswerInput['override'];
  onChange: (override: AnswerInput['override']) => void;
  onClose: () => void;
}

export function OverrideDialog({
  figure,
  override,
  onChange,
  onClose,
}: OverrideDialogProps): ReactNode {
  const { control, handleSubmit, formState } = useForm({
    resolver: yupResolver(schema),
    defaultValues: {
      value: String(override?.value ?? ''),
      unit: (override ?? figure).unit ?? '',
      reason: override?.reason ?? '',
    },
  });
  const save = handleSubmit(({ value, unit, reason }) =>
    onChange({ value: Number(readAmount(value)), unit: unit || null, reason }),
  );
  return (
    <FormDialog
      title={words.title}
      width={520}
      isDirty={formState.isDirty}
      onSubmit={save}
      onClose={onClose}
      aside={override && <Button text={words.end} onClick={() => onChange(null)} />}
    >
      <p className="muted">{words.help(amountText(figure))}</p>
      <div className="field-pair">
        <Field control={control} name="value" label={words.value} autoFocus />
        <Field control={control} name="unit" label={words.unit} />
      </div>
      <Field control={control} name="reason" label={words.reason} rows={3} />
    </FormDialog>
  );
}
