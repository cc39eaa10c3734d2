import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object, string } from 'yup';
import type { ResidualMix } from '../../../../contract/carbon-book';
import { Field } from '../../../ui/Form';
import { FormDialog } from '../../drafts';
import { useBook } from '../use-book';
import { countryChoices, numberFrom, numberText, yearText } from './fields';
import { contractWords as words, formWords, siteWords } from './messages';

const form = object({
  country: string().defined(),
  year: yearText,
  value: numberText(100),
  reference: string().trim().max(300, formWords.tooLong(300)).required(words.needsReference),
});

interface Props {
  /** Left out for a new one. */
  mix?: ResidualMix;
  others: ResidualMix[];
  onSave: (mix: ResidualMix) => void;
  onClose: () => void;
}

export function MixDialog({ mix, others, onSave, onClose }: Props): ReactNode {
  const home = useBook().book.settings.country;
  const { control, handleSubmit, setError, formState } = useForm({
    resolver: yupResolver(form),
    defaultValues: {
      country: mix?.country ?? '',
      year: String(mix?.year ?? ''),
      value: String(mix?.value ?? ''),
      reference: mix?.reference ?? '',
    },
  });
  const submit = handleSubmit((values) => {
    const [country, year] = [values.country || null, Number(values.year)];
    if (others.some((one) => (one.country ?? home) === (country ?? home) && one.year === year)) {
      setError('year', { message: words.taken }, { shouldFocus: true });
    } else onSave({ country, year, value: numberFrom(values.value), reference: values.reference });
  });
  return (
    <FormDialog
      title={mix ? words.editMix : words.addMix}
      width={520}
      isDirty={formState.isDirty}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field
        control={control}
        name="country"
        label={siteWords.country}
        choices={countryChoices(home)}
      />
      <div className="field-pair">
        <Field control={control} name="year" label={words.year} autoComplete="off" />
        <Field control={control} name="value" label={words.value} autoComplete="off" />
      </div>
      <Field
        control={control}
        name="reference"
        label={words.reference}
        help={words.referenceHelp}
        autoComplete="off"
      />
    </FormDialog>
  );
}
