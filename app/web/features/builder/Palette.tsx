import { useMemo, useState, type ReactNode } from 'react';
import type { Fields } from '../../../contract/query';
import { useServices } from '../../ui/services';
import type { Scope } from '../dashboard';
import { RefusedPlugins } from '../plugins';
import { messages } from './messages';
import { PaletteEntry } from './PaletteEntry';
import { SuggestBox } from './SuggestBox';
import { inGroups } from './widget-groups';

interface PaletteProps {
  fields: Fields;
  /** Those with records in the date range. A widget made for particular data looks in all. */
  starters: Fields;
  scope: Scope;
}

export function Palette({ fields, starters, scope }: PaletteProps): ReactNode {
  const { registry } = useServices();
  const [search, setSearch] = useState('');
  const sections = useMemo(() => {
    const wanted = search.trim().toLowerCase();
    return inGroups(
      registry.widgets.filter(({ title, description, type }) =>
        `${title} ${description} ${type}`.toLowerCase().includes(wanted),
      ),
    );
  }, [registry, search]);

  return (
    <div className="stack">
      <SuggestBox
        value={search}
        onChange={setSearch}
        scope={scope}
        findsWidgets={sections.length > 0}
      />
      {sections.length > 0 && <p className="muted">{messages.widgetsHelp}</p>}
      <RefusedPlugins />
      {sections.map(({ group, widgets }) => (
        <section key={group} className="palette" aria-label={group}>
          <h3 className="eyebrow">{group}</h3>
          {widgets.map((widget) => (
            <PaletteEntry
              key={widget.type}
              widget={widget}
              fields={widget.starter ? fields : starters}
              scope={scope}
            />
          ))}
        </section>
      ))}
    </div>
  );
}
