import { useMemo, useState, type ReactNode } from 'react';
import type { Fields } from '../../../contract/query';
import { SearchBox } from '../../ui/SearchBox';
import { useServices } from '../../ui/services';
import type { Scope } from '../dashboard';
import { RefusedPlugins } from '../plugins';
import { messages } from './messages';
import { PaletteEntry } from './PaletteEntry';
import { inGroups } from './widget-groups';

export function Palette({ fields, scope }: { fields: Fields; scope: Scope }): ReactNode {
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
      <SearchBox label={messages.searchWidgets} value={search} onChange={setSearch} />
      <p className="muted">{sections.length > 0 ? messages.widgetsHelp : messages.noMatches}</p>
      <RefusedPlugins />
      {sections.map(({ group, widgets }) => (
        <section key={group} className="palette" aria-label={group}>
          <h3 className="eyebrow">{group}</h3>
          {widgets.map((widget) => (
            <PaletteEntry key={widget.type} widget={widget} fields={fields} scope={scope} />
          ))}
        </section>
      ))}
    </div>
  );
}
