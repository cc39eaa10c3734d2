import { HTMLSelect, InputGroup } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { viewsApi } from '../../../../contract/views';
import { sectionsFor } from '../../../shell/navigation';
import { paths } from '../../../ui/paths';
import { useCall } from '../../../ui/use-call';
import { useCan, useUser } from '../../../ui/user';
import { messages } from '../messages';
import type { ControlProps } from './control';

const TYPED = 'typed';
/** A dashboard's address holds its title too, which may have changed since. */
const pathOf = (link: string): string => link.replace(/\?view=.*/, '');

const withScheme = (typed: string): string =>
  /^[\w-]+\.[\w-]/.test(typed) ? `https://${typed}` : typed;

export function LinkInput({ id, field, value, onChange }: ControlProps): ReactNode {
  const link = String(value ?? '');
  const [typing, setTyping] = useState(false);
  const views = useCall(
    viewsApi.list,
    { query: { pageSize: 100, sort: 'viewTitle', direction: 'asc' } },
    { enabled: useCan('insights_reports_read') },
  ).data?.data.views;
  const groups = [
    ...sectionsFor(useUser().roles),
    {
      title: messages.dashboards,
      items: views?.map((view) => ({ label: view.viewTitle, to: paths.view(view) })) ?? [],
    },
  ].filter(({ items }) => items.length > 0);
  const known = groups.flatMap(({ items }) => items).find(({ to }) => pathOf(to) === pathOf(link));
  const chosen = typing ? TYPED : (known?.to ?? (link && TYPED));
  return (
    <div className="picker">
      <HTMLSelect
        id={id}
        fill
        value={chosen}
        onChange={({ target }) => {
          setTyping(target.value === TYPED);
          onChange(target.value === TYPED ? '' : target.value);
        }}
      >
        {(!field.defaultValue || !chosen) && <option value="">{messages.nothing}</option>}
        {groups.map(({ title, items }) => (
          <optgroup key={title} label={title}>
            {items.map(({ label, to }) => (
              <option key={to} value={to}>
                {label}
              </option>
            ))}
          </optgroup>
        ))}
        <option value={TYPED}>{messages.webAddress}</option>
      </HTMLSelect>
      {chosen === TYPED && (
        <InputGroup
          dir="ltr"
          inputMode="url"
          aria-label={messages.webAddress}
          placeholder={messages.addressExample}
          value={link}
          onValueChange={(typed) => {
            setTyping(true);
            onChange(withScheme(typed.trim()));
          }}
        />
      )}
    </div>
  );
}
