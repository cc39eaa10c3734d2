import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { PLACE_KINDS } from '../../../../contract/catalogue';
import { PERMISSION_LABELS } from '../../../../contract/permission-labels';
import { can, type Permission } from '../../../../contract/permissions';
import type { Restrictions } from '../../../../contract/profile';
import type { Filters } from '../../../../contract/users';
import { messages } from '../messages';
import { holdsAll, LISTED } from './listed';
import { placeName } from './PlacePicker';

interface AccessSummaryProps {
  /** Their own and their groups'. */
  permissions: Permission[];
  restrictions: Restrictions;
  filters: Filters;
}

export const isShutOut = (permissions: Permission[]): boolean =>
  !permissions.includes('admin-portal-access') && LISTED.some((each) => permissions.includes(each));

function Part({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div>
      <h3 className="eyebrow">{title}</h3>
      {lines.length === 1 ? (
        <p>{lines[0]}</p>
      ) : (
        <ul>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Goes by `can`, as the server does, so it never promises a permission that would do nothing. */
export function AccessSummary(props: AccessSummaryProps): ReactNode {
  const { permissions, restrictions, filters } = props;
  const working = LISTED.filter((each) => can(permissions, each));
  const labelOf = (permission: Permission): string =>
    permission === 'insights_reports_read' && working.includes('manage_users')
      ? messages.everyView
      : PERMISSION_LABELS[permission].label;
  const sees = working.filter((each) => PERMISSION_LABELS[each].onlySees).map(labelOf);
  const does = working.filter((each) => !PERMISSION_LABELS[each].onlySees).map(labelOf);
  const limits = PLACE_KINDS.flatMap((kind) => {
    const names = restrictions[kind]?.map((id) => placeName(filters, kind, id)) ?? [];
    return names.length > 0 ? [messages.limit(kind, names)] : [];
  });
  const data = limits.length > 0 ? messages.onlyRecords(limits) : messages.allRecords;
  const isAdmin = holdsAll(working);
  if (sees.length === 0) sees.push(messages.seesNothing);
  return (
    <div className="stack access-summary" aria-live="polite">
      {isShutOut(permissions) && (
        <Callout intent="warning" icon={null} compact>
          {messages.shutOut}
        </Callout>
      )}
      <Part title={messages.willSee} lines={isAdmin ? [messages.everything] : sees} />
      <Part title={messages.canDo} lines={isAdmin ? [messages.doesEverything] : does} />
      <Part title={messages.data} lines={working.length + limits.length > 0 ? [data] : []} />
    </div>
  );
}
