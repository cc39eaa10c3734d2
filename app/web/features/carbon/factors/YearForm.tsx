import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object } from 'yup';
import { Field, Form } from '../../../ui/Form';
import { factorWords as words } from './messages';
import { yearText } from './own-factor';

const schema = object({ year: yearText.required(words.needsYear) });

interface Props {
  onYear: (year: number) => void;
  onCancel: () => void;
}

export function YearForm({ onYear, onCancel }: Props): ReactNode {
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(schema),
    defaultValues: { year: '' },
  });
  return (
    <Form onSubmit={handleSubmit(({ year }) => onYear(Number(year)))}>
      <Field
        control={control}
        name="year"
        label={words.spendYear}
        help={words.spendYearHelp}
        autoComplete="off"
        autoFocus
      />
      <div className="row actions">
        <Button text={words.cancel} onClick={onCancel} />
        <Button type="submit" intent="primary" text={words.continue} />
      </div>
    </Form>
  );
}
