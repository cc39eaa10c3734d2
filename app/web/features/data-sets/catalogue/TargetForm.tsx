import { Button, FormGroup } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { fiscalYearStartOf, formatDate, todayIn, unitLabel } from 'tessera-esg/registry';
import { number, object, string } from 'yup';
import {
  LARGEST_TARGET,
  TARGET_YEARS,
  type Named,
  type Target,
  type TargetEdit,
} from '../../../../contract/catalogue';
import { Field, Form } from '../../../ui/Form';
import { useUser } from '../../../ui/user';
import { catalogueMessages as messages } from './messages';
import { NamePicker } from './NamePicker';

const { first, last } = TARGET_YEARS;
const badYear = messages.needsYear(first, last);
const NUMBER = /^-?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/;
const numberIn = (text: string): number => Number(text.replaceAll(',', ''));

const schema = object({
  year: number()
    .typeError(badYear)
    .integer(badYear)
    .min(first, badYear)
    .max(last, badYear)
    .required(badYear),
  value: string()
    .trim()
    .required(messages.needsNumber)
    .matches(NUMBER, messages.needsNumber)
    .test('size', messages.tooLarge, (text) => !(Math.abs(numberIn(text)) > LARGEST_TARGET)),
});

interface Props {
  unit: string | null;
  /** A target to start from. */
  from?: Target;
  saving: { isPending: boolean; error: Error | null };
  onSave: (edit: TargetEdit) => void;
}

export function TargetForm({ unit, from, saving, onSave }: Props): ReactNode {
  const { timeZone, fiscalYearStart } = useUser().organisation;
  const start = fiscalYearStartOf(todayIn(timeZone, new Date()), fiscalYearStart);
  const [location, setLocation] = useState<Named | null>(
    from?.locationId ? { id: from.locationId, name: from.location ?? '' } : null,
  );
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(schema),
    defaultValues: {
      year: from?.year ?? Number(start.slice(0, 4)),
      value: from?.unit === unit ? String(from.value) : '',
    },
  });
  const submit = handleSubmit(({ year, value }) =>
    onSave({ year, value: numberIn(value), locationId: location?.id ?? null }),
  );
  return (
    <Form onSubmit={submit} error={saving.error}>
      <div className="target-fields">
        <Field
          control={control}
          name="year"
          label={messages.year}
          help={start.includes('-01-') ? undefined : messages.yearStarts(formatDate(start, 'MMMM'))}
        />
        <FormGroup label={messages.place}>
          <NamePicker
            kind="location"
            label={messages.place}
            none={messages.organisation}
            picked={location}
            onPick={setLocation}
          />
        </FormGroup>
        <Field
          control={control}
          name="value"
          label={unit ? messages.targetIn(unitLabel(unit)) : messages.target}
          autoComplete="off"
          autoFocus
        />
      </div>
      <div className="row actions">
        <Button
          type="submit"
          intent="primary"
          text={messages.setTarget}
          loading={saving.isPending}
        />
      </div>
    </Form>
  );
}
