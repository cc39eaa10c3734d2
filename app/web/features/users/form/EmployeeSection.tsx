import type { OptionProps } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { PLACE_KINDS, type PlaceKind } from '../../../../contract/catalogue';
import type { Filters, ManagedUser } from '../../../../contract/users';
import { Field } from '../../../ui/Form';
import { messages } from '../messages';
import { Section } from './Section';
import type { UserValues } from './values';

/** Their present place is a choice even where it lies outside the admin's restrictions. */
function choicesOf(kind: PlaceKind, filters: Filters, user?: ManagedUser): OptionProps[] {
  const names = new Map(filters[kind].map(({ id, name }) => [id, name]));
  const present = user?.employeeData[`${kind}Id`];
  if (present) names.set(present, user.employeeData[kind]);
  return [
    { value: '', label: messages.notSet },
    ...[...names].map(([id, label]) => ({ value: String(id), label })),
  ];
}

export function EmployeeSection(props: { user?: ManagedUser; filters: Filters }): ReactNode {
  const { user, filters } = props;
  const { control } = useFormContext<UserValues>();
  return (
    <Section
      title={messages.employeeData}
      help={messages.employeeHelp}
      disabled={user?.canManage === false}
    >
      <div className="user-fields">
        <Field control={control} name="employee.jobTitle" label={messages.jobTitle} />
        <Field control={control} name="employee.employeeNumber" label={messages.employeeNumber} />
        {PLACE_KINDS.map((kind) => (
          <Field
            key={kind}
            control={control}
            name={`places.${kind}`}
            label={messages.kinds[kind]}
            choices={choicesOf(kind, filters, user)}
          />
        ))}
        <Field control={control} name="employee.startDate" label={messages.startDate} type="date" />
      </div>
    </Section>
  );
}
