import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useController, useForm, useWatch } from 'react-hook-form';
import { array, number } from 'yup';
import type { Site } from '../../../../contract/carbon-book';
import { Field } from '../../../ui/Form';
import { FormDialog } from '../../drafts';
import { useBook } from '../use-book';
import { choicesOf, countryChoices } from './fields';
import { siteWords as words } from './messages';
import { countryForm, isAbroad } from './site';
import { SitePicker } from './SitePicker';

const form = countryForm.shape({
  locations: array(number().required()).min(1, words.needsSite).required(),
});

interface Props {
  onSave: (locations: number[], details: Pick<Site, 'country' | 'ukFactors'>) => void;
  onClose: () => void;
}

/** Gives several sites one country. */
export function CountryDialog({ onSave, onClose }: Props): ReactNode {
  const home = useBook().book.settings.country;
  const { control, handleSubmit, formState } = useForm({
    resolver: yupResolver(form),
    defaultValues: { country: '', ukFactors: 'none', locations: [] },
  });
  const abroad = isAbroad(useWatch({ control, name: 'country' }) || home);
  const { field, fieldState } = useController({ control, name: 'locations' });
  const submit = handleSubmit(({ locations, country, ukFactors }) =>
    onSave(locations, { country: country || null, ukFactors: abroad ? ukFactors : 'none' }),
  );
  return (
    <FormDialog
      title={words.setCountry}
      width={520}
      isDirty={formState.isDirty}
      onSubmit={submit}
      onClose={onClose}
    >
      <SitePicker value={field.value} onChange={field.onChange} error={fieldState.error?.message} />
      <Field
        control={control}
        name="country"
        label={words.country}
        choices={countryChoices(home)}
      />
      {abroad && (
        <Field
          control={control}
          name="ukFactors"
          label={words.ukFactorsAtThese}
          help={words.ukFactorsHelp}
          choices={choicesOf(words.ukChoices)}
        />
      )}
    </FormDialog>
  );
}
