import { Button } from '@blueprintjs/core';
import { Plus, TrendingDown } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import type { ReductionTarget } from '../../../../contract/carbon-book';
import { inventoryApi } from '../../../../contract/inventory';
import { Empty, Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { Section } from '../factors/Section';
import { EditButtons } from '../sites/buttons';
import { withItem } from '../sites/fields';
import { formWords } from '../sites/messages';
import { useBook } from '../use-book';
import { useCarbonChange } from '../use-carbon-change';
import './inventory.css';
import { targetWords as words } from './messages';
import { TargetCard } from './TargetCard';
import { TargetDialog } from './TargetDialog';

export function TargetsTab(): ReactNode {
  const { book, editable } = useBook();
  const { propose, review } = useCarbonChange();
  const call = useCall(inventoryApi.listYears, {});
  const restricted = call.data?.restricted;
  const [editing, setEditing] = useState<{ target?: ReductionTarget }>();

  const save = (saved: ReductionTarget): void =>
    propose({
      summary: (editing?.target ? formWords.willChange : formWords.willAdd)(saved.name),
      change: ({ targets }) => ({ targets: withItem(targets, saved) }),
      onApplied: () => setEditing(undefined),
    });
  const remove = (gone: ReductionTarget): void =>
    propose({
      summary: formWords.willRemove(gone.name),
      change: ({ targets }) => ({ targets: targets.filter(({ id }) => id !== gone.id) }),
    });
  const actionsOf = (target: ReductionTarget): ReactNode =>
    editable && (
      <EditButtons
        name={target.name}
        onEdit={() => setEditing({ target })}
        onRemove={() => remove(target)}
      />
    );

  return (
    <div className="book-tab">
      <Section
        title={words.title}
        help={words.help}
        action={
          editable && <Button icon={<Plus />} text={words.add} onClick={() => setEditing({})} />
        }
      >
        {book.targets.length === 0 ? (
          <div className="card">
            <Empty
              icon={<TrendingDown size={20} />}
              title={restricted ? words.hiddenTitle : words.none}
              description={restricted ? words.hidden : words.noneHelp}
            />
          </div>
        ) : (
          <Loaded call={call}>
            {({ items }) =>
              book.targets.map((one) => (
                <TargetCard key={one.id} target={one} reported={items} actions={actionsOf(one)} />
              ))
            }
          </Loaded>
        )}
        {editing && (
          <TargetDialog
            target={editing.target}
            firstYear={call.data?.items.find(({ whole }) => whole)?.year}
            onSave={save}
            onClose={() => setEditing(undefined)}
          />
        )}
        {review}
      </Section>
    </div>
  );
}
