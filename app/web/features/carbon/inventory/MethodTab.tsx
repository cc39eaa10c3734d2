import { Button, Radio, RadioGroup, Switch } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import { useController, useForm, type Control } from 'react-hook-form';
import { countryName, type CarbonSettings } from '../../../../contract/carbon-book';
import { countryOptions } from '../../../../contract/countries';
import { Field, Form } from '../../../ui/Form';
import { useUser } from '../../../ui/user';
import { Section } from '../factors/Section';
import { useBook } from '../use-book';
import { useCarbonChange } from '../use-carbon-change';
import { yearLabel } from '../years';
import './inventory.css';
import { methodWords as words } from './messages';
import { setYearOf } from './statement';

type Values = Omit<CarbonSettings, 'country'> & { country: string };
type Flag = 'deriveUpstream' | 'estimateGaps';

const COUNTRIES = [{ value: '', label: words.noCountry }, ...countryOptions];
const FLAGS: [Flag, help: string][] = [
  ['deriveUpstream', words.deriveHelp],
  ['estimateGaps', words.estimateHelp],
];

/** Only what differs, so that another person's change to the other settings stands. */
function changesIn(values: Values, old: CarbonSettings): [Partial<CarbonSettings>, string][] {
  const [country, { factorsBy }] = [values.country || null, values];
  const changes: [Partial<CarbonSettings>, string][] = [];
  if (country !== old.country)
    changes.push([{ country }, words.newCountry(country && countryName(country))]);
  if (factorsBy !== old.factorsBy) changes.push([{ factorsBy }, words.choices[factorsBy]]);
  for (const [flag] of FLAGS.filter(([name]) => values[name] !== old[name]))
    changes.push([{ [flag]: values[flag] }, words.turned(words[flag], values[flag])]);
  return changes;
}

function Toggle(props: { control: Control<Values>; name: Flag; help: string }): ReactNode {
  const { control, name, help } = props;
  const { field } = useController({ control, name });
  const id = useId();
  return (
    <div>
      <Switch
        label={words[name]}
        aria-describedby={id}
        checked={field.value}
        disabled={field.disabled}
        onChange={({ target }) => field.onChange(target.checked)}
      />
      <p id={id} className="book-note">
        {help}
      </p>
    </div>
  );
}

function FactorYears({ control }: { control: Control<Values> }): ReactNode {
  const { today, organisation } = useUser();
  const { fiscalYearStart } = organisation;
  const { field } = useController({ control, name: 'factorsBy' });
  const year = Number(today.slice(0, 4)) - 1;
  const byYear =
    fiscalYearStart === '01-01'
      ? words.byCalendarYear
      : words.byYear(yearLabel(year, fiscalYearStart), setYearOf(year, fiscalYearStart));
  return (
    <RadioGroup
      label={words.factorsBy}
      selectedValue={field.value}
      disabled={field.disabled}
      onChange={({ currentTarget }) => field.onChange(currentTarget.value)}
    >
      <Radio value="activityDate" label={words.choices.activityDate} />
      <p className="book-note">{words.byDate}</p>
      <Radio value="reportingYear" label={words.choices.reportingYear} />
      <p className="book-note">{byYear}</p>
    </RadioGroup>
  );
}

export function MethodTab(): ReactNode {
  const { book, editable } = useBook();
  const { propose, review } = useCarbonChange();
  const { control, handleSubmit, reset, formState } = useForm<Values>({
    values: { ...book.settings, country: book.settings.country ?? '' },
    disabled: !editable,
  });
  const submit = handleSubmit((values) => {
    const changes = changesIn(values, book.settings);
    propose({
      summary: changes.map(([, text]) => `${text}.`).join(' '),
      change: ({ settings }) => ({
        settings: changes.reduce((all, [part]) => ({ ...all, ...part }), settings),
      }),
    });
  });
  const unchanged = !formState.isDirty;
  return (
    <Section title={words.title} help={words.help}>
      <div className="card method-form">
        <Form onSubmit={submit}>
          <Field
            control={control}
            name="country"
            label={words.country}
            help={words.countryHelp}
            choices={COUNTRIES}
          />
          <FactorYears control={control} />
          {FLAGS.map(([name, help]) => (
            <Toggle key={name} control={control} name={name} help={help} />
          ))}
          {editable && (
            <div className="row actions">
              <Button text={words.reset} disabled={unchanged} onClick={() => reset()} />
              <Button type="submit" intent="primary" text={words.save} disabled={unchanged} />
            </div>
          )}
        </Form>
      </div>
      {review}
    </Section>
  );
}
