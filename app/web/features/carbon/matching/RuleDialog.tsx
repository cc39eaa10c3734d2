import { Button } from '@blueprintjs/core';
import { Plus } from '@blueprintjs/icons';
import { yupResolver } from '@hookform/resolvers/yup';
import { useState, type ReactNode } from 'react';
import { useController, useFieldArray, useForm, useWatch, type Control } from 'react-hook-form';
import type { Rule } from '../../../../contract/carbon-book';
import { SCOPE3_CATEGORIES, scope3Title, SCOPES } from '../../../../contract/factors';
import { countryOptions } from '../../../../contract/countries';
import { Field } from '../../../ui/Form';
import { FormDialog } from '../../drafts';
import { FactorPicker } from '../factors/FactorPicker';
import { choicesOf } from '../sites/fields';
import { useBook } from '../use-book';
import { ConditionFields } from './ConditionFields';
import { ruleWords as words } from './messages';
import {
  KNOWN_SOURCES,
  mayHaveCategory,
  MOST_CONDITIONS,
  OWN_SOURCE,
  ruleForm,
  ruleFrom,
  valuesOf,
  type RuleValues,
} from './rule-form';

const AS_FACTOR = { value: '', label: words.asFactor };
const COUNTRIES = [{ value: '', label: words.anyCountry }, ...countryOptions];
const SCOPE_CHOICES = [
  AS_FACTOR,
  ...SCOPES.map((value) => ({ value, label: words.scopeName(value) })),
];
const CATEGORIES = [
  AS_FACTOR,
  ...SCOPE3_CATEGORIES.map((_, at) => ({ value: at + 1, label: scope3Title(at + 1) })),
];
const SOURCE_CHOICES = [
  AS_FACTOR,
  ...KNOWN_SOURCES.map((value) => ({ value })),
  { value: OWN_SOURCE, label: words.otherSource },
];

/** A rule as its form opens. */
export interface Draft {
  rule: Rule;
  leaveOut?: boolean;
  /** Of a factor that no stored rule names yet. */
  factorName?: string;
  /** Of the records that it is for, where that may not be their indicator's. */
  unit?: string | null;
}

interface Props {
  draft: Draft;
  onSave: (rule: Rule, factorName?: string) => void;
  onClose: () => void;
}

function Overrides({ control }: { control: Control<RuleValues> }): ReactNode {
  const [scope, category, source] = useWatch({ control, name: ['scope', 'category', 'source'] });
  const [isUsed] = useState(Boolean(scope || category || source));
  return (
    <details className="rule-more" open={isUsed || source === OWN_SOURCE || undefined}>
      <summary>{words.more}</summary>
      <div className="stack">
        <div className="field-pair">
          <Field control={control} name="scope" label={words.scope} choices={SCOPE_CHOICES} />
          {mayHaveCategory(scope) && (
            <Field control={control} name="category" label={words.category} choices={CATEGORIES} />
          )}
        </div>
        <Field
          control={control}
          name="source"
          label={words.source}
          help={words.sourceHelp}
          choices={SOURCE_CHOICES}
        />
        {source === OWN_SOURCE && (
          <Field control={control} name="ownSource" label={words.sourceName} autoComplete="off" />
        )}
      </div>
    </details>
  );
}

export function RuleDialog({ draft, onSave, onClose }: Props): ReactNode {
  const { rule, leaveOut = rule.factor === null && rule.reason !== null } = draft;
  const { book, indicators } = useBook();
  const { control, handleSubmit, formState } = useForm<RuleValues>({
    resolver: yupResolver(ruleForm),
    defaultValues: valuesOf(rule, leaveOut),
  });
  const [chosen, action] = useWatch({ control, name: ['indicator', 'action'] });
  const conditions = useFieldArray({ control, name: 'conditions' });
  const factor = useController({ control, name: 'factor' });
  const [factorName, setFactorName] = useState(draft.factorName);
  const indicator = indicators.find(({ id }) => String(id) === chosen);
  const unit = (indicator?.id === rule.indicator ? draft.unit : null) ?? indicator?.unit;
  const choices = [
    { value: '', label: words.chooseOne },
    ...indicators.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const isStored = book.rules.some(({ id }) => id === rule.id);
  // An activity's row has filled in everything above the factor.
  const fromActivity = draft.unit !== undefined;
  return (
    <FormDialog
      title={isStored ? words.edit : words.add}
      width={600}
      isDirty={formState.isDirty}
      onSubmit={handleSubmit((values) => onSave(ruleFrom(values, rule.id), factorName))}
      onClose={onClose}
    >
      <div className="field-pair">
        <Field control={control} name="indicator" label={words.indicator} choices={choices} />
        <Field control={control} name="country" label={words.country} choices={COUNTRIES} />
      </div>
      {indicator &&
        conditions.fields.map(({ id }, at) => (
          <ConditionFields
            key={id}
            {...{ control, at, indicator }}
            onRemove={() => conditions.remove(at)}
          />
        ))}
      {indicator && conditions.fields.length < MOST_CONDITIONS && (
        <div>
          <Button
            icon={<Plus />}
            text={words.addCondition}
            onClick={() => conditions.append({ member: '', operator: 'equals', values: [] })}
          />
        </div>
      )}
      <Field
        control={control}
        name="action"
        label={words.action}
        choices={choicesOf(words.actions)}
      />
      {action === 'leaveOut' ? (
        <Field
          control={control}
          name="reason"
          label={words.reason}
          help={words.reasonHelp}
          autoComplete="off"
          autoFocus={leaveOut}
        />
      ) : (
        <>
          <FactorPicker
            label={words.factor}
            value={factor.field.value || null}
            unit={unit ?? undefined}
            autoFocus={fromActivity && !leaveOut}
            error={factor.fieldState.error?.message}
            onChange={(id, name) => {
              factor.field.onChange(id);
              setFactorName(name);
            }}
          />
          <Overrides control={control} />
        </>
      )}
    </FormDialog>
  );
}
