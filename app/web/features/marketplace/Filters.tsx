import { HTMLSelect, SegmentedControl } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { INITIATIVE_CATEGORIES, type InitiativeCategory } from 'tessera-esg/registry';
import { INITIATIVE_SORTS } from '../../../contract/marketplace';
import { SearchBox } from '../../ui/SearchBox';
import { CATEGORIES } from './CatalogueDialog';
import { messages } from './messages';

export interface Choice {
  typed: string;
  category?: InitiativeCategory;
  enrolled?: true;
  sort: (typeof INITIATIVE_SORTS)[number];
}

export function Filters({
  choice,
  onChange,
}: {
  choice: Choice;
  onChange: (choice: Choice) => void;
}): ReactNode {
  return (
    <div className="row market-filters">
      <SearchBox value={choice.typed} onChange={(typed) => onChange({ ...choice, typed })} />
      <HTMLSelect
        aria-label={messages.category}
        options={[{ value: '', label: messages.allCategories }, ...CATEGORIES]}
        value={choice.category ?? ''}
        onChange={({ target }) =>
          onChange({ ...choice, category: INITIATIVE_CATEGORIES[target.selectedIndex - 1] })
        }
      />
      <HTMLSelect
        aria-label={messages.sortBy}
        options={INITIATIVE_SORTS.map((value) => ({ value, label: messages.sorts[value] }))}
        value={choice.sort}
        onChange={({ target }) =>
          onChange({ ...choice, sort: INITIATIVE_SORTS[target.selectedIndex] ?? choice.sort })
        }
      />
      <SegmentedControl
        size="small"
        aria-label={messages.show}
        options={[
          { value: 'all', label: messages.all },
          { value: 'enrolled', label: messages.enrolled },
        ]}
        value={choice.enrolled ? 'enrolled' : 'all'}
        onValueChange={(shown) =>
          onChange({ ...choice, enrolled: shown === 'enrolled' || undefined })
        }
      />
    </div>
  );
}
