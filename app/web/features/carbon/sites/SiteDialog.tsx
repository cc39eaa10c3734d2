import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { unitLabel } from 'tessera-esg/registry';
import type { Site } from '../../../../contract/carbon-book';
import { Field } from '../../../ui/Form';
import { FormDialog } from '../../drafts';
import { useBook } from '../use-book';
import { choicesOf, countryChoices } from './fields';
import { siteWords as words } from './messages';
import { AREA_UNITS, detailsFrom, isAbroad, siteForm, valuesOf } from './site';

const UNITS = AREA_UNITS.map((value) => ({ value, label: unitLabel(value) }));

interface Props {
  name: string;
  site: Site;
  onSave: (details: Partial<Site>) => void;
  onClose: () => void;
}

export function SiteDialog({ name, site, onSave, onClose }: Props): ReactNode {
  const home = useBook().book.settings.country;
  const { control, handleSubmit, formState } = useForm({
    resolver: yupResolver(siteForm),
    defaultValues: valuesOf(site),
  });
  const country = useWatch({ control, name: 'country' });
  return (
    <FormDialog
      title={<bdi>{name}</bdi>}
      width={520}
      isDirty={formState.isDirty}
      onSubmit={handleSubmit((values) => onSave(detailsFrom(values)))}
      onClose={onClose}
    >
      <Field
        control={control}
        name="country"
        label={words.country}
        choices={countryChoices(home)}
      />
      {isAbroad(country || home) && (
        <Field
          control={control}
          name="ukFactors"
          label={words.ukFactors}
          help={words.ukFactorsHelp}
          choices={choicesOf(words.ukChoices)}
        />
      )}
      <div className="field-pair">
        <Field control={control} name="floorArea" label={words.floorArea} autoComplete="off" />
        <Field control={control} name="areaUnit" label={words.areaUnit} choices={UNITS} />
      </div>
      <div>
        <div className="field-pair">
          <Field control={control} name="opened" label={words.opened} type="date" />
          <Field control={control} name="closed" label={words.closed} type="date" />
        </div>
        <p className="book-note">{words.datesHelp}</p>
      </div>
      <Field
        control={control}
        name="share"
        label={words.shareLabel}
        help={words.shareHelp}
        autoComplete="off"
      />
    </FormDialog>
  );
}
