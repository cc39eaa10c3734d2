import { Callout, Checkbox } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useController, useWatch, type Control } from 'react-hook-form';
import { reportsApi, type Person } from '../../../../contract/reports';
import { Field } from '../../../ui/Form';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import type { Settings } from './settings';
import { words } from './words';

const labelOf = ({ name, username }: Person): string => `${name} (${username})`;

function Choices({ control, people }: { control: Control<Settings>; people: Person[] }): ReactNode {
  const approver = useWatch({ control, name: 'approver' });
  const { field } = useController({ control, name: 'others' });
  const rest = people.filter(({ id }) => String(id) !== approver);
  const toggle = (id: string): void =>
    field.onChange(
      field.value.includes(id) ? field.value.filter((one) => one !== id) : [...field.value, id],
    );
  return (
    <div className="stack report-fields">
      <Field
        control={control}
        name="approver"
        label={words.approver}
        help={words.approverHelp}
        choices={[
          { value: '', label: words.later },
          ...people.map((one) => ({ value: one.id, label: labelOf(one) })),
        ]}
      />
      {approver && rest.length > 0 && (
        <fieldset className="report-others">
          <legend>{words.others}</legend>
          {rest.map((one) => (
            <Checkbox
              key={one.id}
              checked={field.value.includes(String(one.id))}
              onChange={() => toggle(String(one.id))}
            >
              <bdi>{labelOf(one)}</bdi>
            </Checkbox>
          ))}
        </fieldset>
      )}
    </div>
  );
}

export function ApproversStep({ control }: { control: Control<Settings> }): ReactNode {
  const me = useUser().id;
  const call = useCall(reportsApi.reviewers, { query: {} });
  return (
    <Loaded call={call}>
      {({ data }) => {
        const people = data.filter(({ id }) => id !== me);
        if (people.length > 0) return <Choices control={control} people={people} />;
        return (
          <Callout icon={null} compact>
            {words.nobody}
          </Callout>
        );
      }}
    </Loaded>
  );
}
