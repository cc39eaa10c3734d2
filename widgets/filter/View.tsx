import { useId, useMemo, useState, type ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import '../kit/kit.css';
import { rootStyle } from '../kit/root-style';
import { choicesOf, keyOf, matching, toggled, type Choice } from './choices';
import type { FilterOptions } from './definition';
import './filter.css';
import { messages } from './messages';

const MOST_SHOWN = 100;
/** A few chips are quicker to scan than to search. */
const FEW_CHIPS = 12;
/** Lower than this, the search box stands beside the choices. */
const LOW = 110;
const NOTHING: Choice[] = [];

export default function Filter(view: WidgetViewProps<FilterOptions>): ReactNode {
  const { title, data, options, size, direction, picked = NOTHING, emit } = view;
  const group = useId();
  const [search, setSearch] = useState('');
  const choices = useMemo(() => choicesOf(data.main, picked), [data.main, picked]);
  const searchable = options.look === 'list' || choices.length > FEW_CHIPS;
  const found = matching(choices, searchable ? search : '');
  const chosen = new Set(picked.map(keyOf));
  const member = data.main.groupings[0]?.member ?? '';

  const item = (key: string, label: string, checked: boolean, next: () => Choice[]): ReactNode => (
    <label key={key} title={label}>
      <input
        type={options.multiple ? 'checkbox' : 'radio'}
        name={group}
        checked={checked}
        onChange={() => emit({ type: 'pick', member, categories: next() })}
      />
      <bdi>{label}</bdi>
    </label>
  );
  return (
    <div
      dir={direction}
      className="widget widget-filter"
      data-look={options.look}
      data-low={size.height < LOW && size.width > 320}
      style={{ ...rootStyle(view), fontSize: options.fontSize }}
    >
      {searchable && (
        <input
          type="search"
          aria-label={messages.searchIn(title)}
          placeholder={messages.search}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <div role="group" aria-label={title}>
        {found === choices && item('all', messages.all, picked.length === 0, () => [])}
        {found
          .slice(0, MOST_SHOWN)
          .map((choice) =>
            item(keyOf(choice), choice.label, chosen.has(keyOf(choice)), () =>
              toggled(picked, choice, options.multiple),
            ),
          )}
        {found.length === 0 && <p dir="auto">{messages.noMatches}</p>}
        {found.length > MOST_SHOWN && <p dir="auto">{messages.more(found.length - MOST_SHOWN)}</p>}
      </div>
    </div>
  );
}
