import { Checkbox } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { PLACE_KINDS } from '../../../../contract/catalogue';
import type { Group } from '../../../../contract/user-groups';
import type { Filters } from '../../../../contract/users';
import { PermissionPicker } from '../access/PermissionPicker';
import { PlacePicker } from '../access/PlacePicker';
import { toggled } from '../access/ticking';
import { messages } from '../messages';
import { Section } from './Section';
import type { UserValues } from './values';

interface AccessSectionsProps {
  groups: Group[];
  filters: Filters;
  disabled: boolean;
}

export function AccessSections({ groups, filters, disabled }: AccessSectionsProps): ReactNode {
  const { control } = useFormContext<UserValues>();
  const { field: groupIds } = useController({ control, name: 'groupIds' });
  const { field: roles } = useController({ control, name: 'roles' });
  const { field: limits } = useController({ control, name: 'restrictions' });
  const kinds = PLACE_KINDS.filter((kind) => filters[kind].length || limits.value[kind]?.length);
  return (
    <>
      <Section title={messages.groups} help={messages.groupsHelp} disabled={disabled}>
        <div className="user-fields group-choices">
          {groups.length === 0 && <p className="muted">{messages.noGroups}</p>}
          {groups.map(({ id, name, canManage }) => (
            <Checkbox
              key={id}
              checked={groupIds.value.includes(id)}
              disabled={!canManage}
              onChange={() => groupIds.onChange(toggled(groupIds.value, id))}
            >
              <bdi>{name}</bdi>
            </Checkbox>
          ))}
        </div>
      </Section>
      <Section title={messages.permissions} help={messages.permissionsHelp} disabled={disabled}>
        <PermissionPicker
          value={roles.value}
          onChange={roles.onChange}
          groups={groups.filter(({ id }) => groupIds.value.includes(id))}
        />
      </Section>
      <Section
        title={messages.restrictions}
        help={kinds.length > 0 ? messages.restrictionsHelp : messages.noPlaces}
        disabled={disabled}
      >
        {kinds.map((kind) => (
          <PlacePicker
            key={kind}
            kind={kind}
            filters={filters}
            value={limits.value[kind] ?? []}
            onChange={(ids) => limits.onChange({ ...limits.value, [kind]: ids })}
          />
        ))}
      </Section>
    </>
  );
}
