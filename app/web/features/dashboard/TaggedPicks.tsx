import { Tag } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { EVERYONE, type Picks } from '../../../contract/scope';
import { FilterChips } from './FilterChips';
import { messages } from './messages';

interface TaggedPicksProps {
  picks: Picks;
  onClear: (tag: string) => void;
}

/** What filters only some widgets, so that it is never in force unseen. */
export function TaggedPicks({ picks, onClear }: TaggedPicksProps): ReactNode {
  return [...picks].map(([tag, own]) => {
    const label = messages.tagged(
      tag,
      own.map((pick) => pick.label),
    );
    return (
      tag !== EVERYONE &&
      own[0] && (
        <FilterChips
          key={tag}
          filters={[{ ...own[0], label }]}
          icon={<Tag size={12} />}
          onRemove={() => onClear(tag)}
        />
      )
    );
  });
}
