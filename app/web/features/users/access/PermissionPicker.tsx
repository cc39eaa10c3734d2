import { Button, Checkbox } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { AREAS, PERMISSION_LABELS } from '../../../../contract/permission-labels';
import type { Permission } from '../../../../contract/permissions';
import type { Group } from '../../../../contract/user-groups';
import { useUser } from '../../../ui/user';
import { messages } from '../messages';
import { LISTED } from './listed';
import { toggled, withNeeds } from './ticking';

interface PermissionPickerProps {
  value: Permission[];
  onChange: (value: Permission[]) => void;
  /** What these give is ticked already, and cannot be taken away here. */
  groups?: Group[];
}

export function PermissionPicker(props: PermissionPickerProps): ReactNode {
  const { value, onChange, groups = [] } = props;
  const own = useUser().roles;
  const giverOf = (permission: Permission): Group | undefined =>
    groups.find(({ roles }) => roles.includes(permission));
  const add = (wanted: Permission[]): void => {
    const added = wanted.filter((each) => own.includes(each) && !giverOf(each));
    onChange([...new Set([...value, ...added])]);
  };

  const checkbox = (permission: Permission): ReactNode => {
    const giver = giverOf(permission);
    const isOwn = value.includes(permission);
    return (
      <Checkbox
        key={permission}
        checked={isOwn || Boolean(giver)}
        disabled={!own.includes(permission) || (Boolean(giver) && !isOwn)}
        onChange={() => (isOwn ? onChange(toggled(value, permission)) : add(withNeeds(permission)))}
      >
        <span>
          {PERMISSION_LABELS[permission].label}
          {giver && <small className="permission-giver">{messages.through(giver.name)}</small>}
        </span>
      </Checkbox>
    );
  };
  return (
    <div className="stack">
      <div className="row">
        <Button size="small" text={messages.tickAll} onClick={() => add(LISTED)} />
        <Button size="small" text={messages.tickNone} onClick={() => onChange([])} />
      </div>
      <div className="permission-areas">
        {Object.entries(AREAS).map(([area, title]) => (
          <fieldset key={area}>
            <legend className="eyebrow">{title}</legend>
            {LISTED.filter((each) => PERMISSION_LABELS[each].area === area).map(checkbox)}
          </fieldset>
        ))}
      </div>
    </div>
  );
}
