import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import {
  SCOPE3_CATEGORIES,
  scope3Title,
  SCOPES,
  type OwnFactor,
} from '../../../../contract/factors';
import { Field } from '../../../ui/Form';
import { FormDialog } from '../../drafts';
import { factorWords as words } from './messages';
import { factorFrom, ownFactorForm, valuesOf, type OwnFactorValues } from './own-factor';

const SCOPE_CHOICES = SCOPES.map((value) => ({ value, label: words.scopeName(value) }));
const CATEGORIES = SCOPE3_CATEGORIES.map((_, at) => ({
  value: at + 1,
  label: scope3Title(at + 1),
}));

interface Props {
  /** Left out for a new one. */
  factor?: OwnFactor;
  others: OwnFactor[];
  onSave: (factor: OwnFactor) => void;
  onClose: () => void;
}

export function OwnFactorDialog({ factor, others, onSave, onClose }: Props): ReactNode {
  const { control, handleSubmit, setError, formState } = useForm({
    resolver: yupResolver(ownFactorForm),
    defaultValues: valuesOf(factor),
  });
  const scope = useWatch({ control, name: 'scope' });
  const submit = handleSubmit((values) => {
    const saved = factorFrom(values, others, factor?.id);
    if (others.some(({ id, year }) => id === saved.id && year === saved.year)) {
      setError('year', { message: words.taken }, { shouldFocus: true });
    } else onSave(saved);
  });
  const field = (name: keyof OwnFactorValues, label: string, help?: string): ReactNode => (
    <Field key={name} control={control} name={name} label={label} help={help} autoComplete="off" />
  );

  return (
    <FormDialog
      title={factor ? words.editTitle : words.add}
      width={600}
      isDirty={formState.isDirty}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field
        control={control}
        name="name"
        label={words.name}
        help={factor ? undefined : words.nameHelp}
        autoComplete="off"
        autoFocus
      />
      <div className="field-pair">
        {field('value', words.valueLabel)}
        {field('unit', words.unit, words.unitHelp)}
        {field('year', words.year, words.yearHelp)}
        <Field control={control} name="scope" label={words.scope} choices={SCOPE_CHOICES} />
        {scope === '3' ? (
          <Field control={control} name="category" label={words.category} choices={CATEGORIES} />
        ) : (
          field('upstream', words.upstream, words.upstreamHelp)
        )}
        {scope === '2'
          ? field('lossPercent', words.loss, words.optional)
          : field('kwh', words.kwh, words.kwhHelp)}
      </div>
      {field('reference', words.reference, words.referenceHelp)}
    </FormDialog>
  );
}
