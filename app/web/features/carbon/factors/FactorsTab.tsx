import { Button, Callout } from '@blueprintjs/core';
import { Import, Plus } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { factorsApi, type SetInUse, type SetSummary } from '../../../../contract/factor-api';
import { setTitle, type OwnFactor } from '../../../../contract/factors';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useBook } from '../use-book';
import { useCarbonChange } from '../use-carbon-change';
import { FactorList } from './FactorList';
import './factors.css';
import { ImportDialog, OfficialLink } from './ImportDialog';
import { factorWords as words } from './messages';
import { OwnFactorDialog } from './OwnFactorDialog';
import { OwnFactorList, ownTitle } from './OwnFactorList';
import { Section } from './Section';
import { SetList } from './SetList';

const without = (factors: OwnFactor[], gone?: OwnFactor): OwnFactor[] =>
  factors.filter(({ id, year }) => id !== gone?.id || year !== gone.year);

function Sets({ sets }: { sets: SetInUse[] }): ReactNode {
  const { editable } = useBook();
  const { propose, review } = useCarbonChange();
  const [importing, setImporting] = useState(false);

  function add(imported: SetSummary[]): void {
    const ids = imported.map(({ id }) => id);
    propose({
      summary: words.willUse(imported.map(setTitle)),
      change: (now) => ({ sets: [...now.sets.filter((id) => !ids.includes(id)), ...ids] }),
      onApplied: () => setImporting(false),
    });
  }
  const remove = (set: SetInUse): void =>
    propose({
      summary: words.willRemove(setTitle(set)),
      change: (now) => ({ sets: now.sets.filter((id) => id !== set.id) }),
    });

  return (
    <Section
      title={words.sets}
      help={words.setsHelp}
      action={
        editable && (
          <Button
            intent="primary"
            icon={<Import />}
            text={words.import}
            onClick={() => setImporting(true)}
          />
        )
      }
    >
      <SetList sets={sets} onRemove={editable ? remove : undefined} />
      {importing && (
        <ImportDialog
          inUse={sets.filter(({ replaced }) => !replaced).map(({ id }) => id)}
          onUse={add}
          onClose={() => setImporting(false)}
        />
      )}
      {review}
    </Section>
  );
}

function OwnFactors(): ReactNode {
  const { book, editable } = useBook();
  const { propose, review } = useCarbonChange();
  const [editing, setEditing] = useState<{ factor?: OwnFactor }>();

  const save = (saved: OwnFactor): void =>
    propose({
      summary: (editing?.factor ? words.willChange : words.willAdd)(ownTitle(saved)),
      change: ({ factors }) => ({ factors: [...without(factors, editing?.factor), saved] }),
      onApplied: () => setEditing(undefined),
    });
  const remove = (factor: OwnFactor): void =>
    propose({
      summary: words.willRemove(ownTitle(factor)),
      change: ({ factors }) => ({ factors: without(factors, factor) }),
    });
  const edit = (factor: OwnFactor): void => setEditing({ factor });

  return (
    <Section
      title={words.own}
      help={words.ownHelp}
      action={
        editable && <Button icon={<Plus />} text={words.add} onClick={() => setEditing({})} />
      }
    >
      <OwnFactorList factors={book.factors} actions={editable ? { edit, remove } : undefined} />
      {editing && (
        <OwnFactorDialog
          factor={editing.factor}
          others={without(book.factors, editing.factor)}
          onSave={save}
          onClose={() => setEditing(undefined)}
        />
      )}
      {review}
    </Section>
  );
}

export function FactorsTab(): ReactNode {
  const { book } = useBook();
  const call = useCall(factorsApi.listSets, {});
  return (
    <Loaded call={call}>
      {({ items, standIn }) => (
        <div className="stack factors-tab">
          {standIn && (
            <Callout intent="warning" icon={null}>
              <strong>{words.standInTitle(standIn.year, standIn.newest)}</strong>
              <p>
                {words.standIn(standIn.year)} <OfficialLink />
              </p>
            </Callout>
          )}
          <Sets sets={items} />
          <OwnFactors />
          <Section title={words.browse}>
            <FactorList sets={items} hasOwn={book.factors.length > 0} />
          </Section>
        </div>
      )}
    </Loaded>
  );
}
