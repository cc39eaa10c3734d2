import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { string, type InferType } from 'yup';
import { reductionTargetSchema, type ReductionTarget } from '../../../../contract/carbon-book';
import { SCOPES } from '../../../../contract/factors';
import { Field } from '../../../ui/Form';
import { useUser } from '../../../ui/user';
import { FormDialog } from '../../drafts';
import { choicesOf, nameText, newId, numberFrom, numberText, yearText } from '../sites/fields';
import { inventoryWords, targetWords as words } from './messages';

const SCOPE_CHOICES = ['12', '123', '1', '2', '3', '13', '23'].map((value) => ({
  value,
  label: words.scopesOf([...value].map(Number)),
}));

const form = reductionTargetSchema.pick(['basis', 'path']).shape({
  name: nameText,
  scopes: string().required(),
  baseYear: yearText,
  targetYear: yearText.test(
    'order',
    words.afterBase,
    (year, { parent }) => !(Number(year) <= Number(parent.baseYear)),
  ),
  reduction: numberText(100, { positive: true }).test(
    'zero',
    words.neverZero,
    (percent, { parent }) => parent.path === 'linear' || numberFrom(percent) !== 100,
  ),
  baseline: numberText(1e12, { positive: true, optional: true }),
});
type Values = InferType<typeof form>;

const valuesOf = (target?: ReductionTarget, firstYear?: number): Values => ({
  name: target?.name ?? '',
  scopes: target?.scopes.toSorted().join('') ?? '12',
  basis: target?.basis ?? 'location',
  baseYear: String(target?.baseYear ?? firstYear ?? ''),
  targetYear: String(target?.targetYear ?? ''),
  reduction: String(target?.reductionPercent ?? ''),
  path: target?.path ?? 'linear',
  baseline: String(target?.baseline ?? ''),
});

const targetFrom = (values: Values, id: string): ReductionTarget => ({
  id,
  name: values.name,
  scopes: SCOPES.filter((scope) => values.scopes.includes(String(scope))),
  basis: values.basis,
  baseYear: Number(values.baseYear),
  baseline: values.baseline ? numberFrom(values.baseline) : null,
  targetYear: Number(values.targetYear),
  reductionPercent: numberFrom(values.reduction),
  path: values.path,
});

interface Props {
  /** Left out for a new one. */
  target?: ReductionTarget;
  /** The first whole year with emissions. */
  firstYear?: number;
  onSave: (target: ReductionTarget) => void;
  onClose: () => void;
}

export function TargetDialog({ target, firstYear, onSave, onClose }: Props): ReactNode {
  const yearHelp = useUser().organisation.fiscalYearStart === '01-01' ? undefined : words.yearHelp;
  const { control, handleSubmit, formState } = useForm({
    resolver: yupResolver(form),
    defaultValues: valuesOf(target, firstYear),
  });
  const submit = handleSubmit((values) => onSave(targetFrom(values, target?.id ?? newId())));
  const typed = (name: keyof Values, label: string, help?: string): ReactNode => (
    <Field control={control} name={name} label={label} help={help} autoComplete="off" />
  );
  return (
    <FormDialog
      title={target ? words.edit : words.add}
      isDirty={formState.isDirty}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field control={control} name="name" label={words.name} autoComplete="off" autoFocus />
      <div className="field-pair">
        <Field control={control} name="scopes" label={words.scopes} choices={SCOPE_CHOICES} />
        <Field
          control={control}
          name="basis"
          label={words.basis}
          choices={choicesOf(inventoryWords.bases)}
        />
        {typed('baseYear', words.baseYear, yearHelp)}
        {typed('targetYear', words.targetYear, yearHelp)}
        {typed('reduction', words.reduction)}
        <Field control={control} name="path" label={words.shape} choices={choicesOf(words.paths)} />
      </div>
      {typed('baseline', words.baseline, words.baselineHelp)}
    </FormDialog>
  );
}
