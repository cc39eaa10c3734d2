import { useMemo, useState, type ReactNode } from 'react';
import type { View } from '../../../contract/views';
import { useDocumentTitle } from '../../ui/Page';
import { Loaded } from '../../ui/States';
import { NO_PICKS, SharedColors, useFields, type Scope } from '../dashboard';
import type { ActiveRange } from '../date-range';
import { DraftNotice } from '../drafts';
import { Canvas } from './Canvas';
import { ArrangementNote } from './DeviceSwitcher';
import { toDraft } from './draft';
import { messages } from './messages';
import { Panel } from './Panel';
import { ClashDialog } from './saving/ClashDialog';
import { GoneDialog } from './saving/GoneDialog';
import { LeaveGuard } from './saving/LeaveGuard';
import { useDraft } from './saving/use-draft';
import { useSave } from './saving/use-save';
import { BuilderContext, useBuilder } from './store';
import { Toolbar } from './Toolbar';

interface BuilderProps {
  view: View;
  range: ActiveRange;
  /** Called with the saved view, or with nothing when the user cancels. */
  onFinish: (saved?: View) => void;
}

export function Builder({ view, range, onFinish }: BuilderProps): ReactNode {
  useDocumentTitle(messages.editing(view.viewTitle));
  const { store, isUnsaved, close } = useDraft(view);
  const [resumed] = useState(isUnsaved);
  const { saving, disagreement, gone, save, keepEditing } = useSave(store, (next) => {
    close();
    onFinish(next);
  });

  function startAfresh(): void {
    const base = toDraft(view);
    store.setState({ base, draft: base, done: [], undone: [], selected: [] });
  }

  return (
    <BuilderContext.Provider value={store}>
      <Toolbar range={range} saving={saving} onSave={() => save()} onCancel={() => onFinish()} />
      <Workspace range={range}>
        {resumed && <DraftNotice viewId={view.viewId} onDiscard={startAfresh} />}
      </Workspace>
      <Announcements />
      <LeaveGuard isUnsaved={isUnsaved} onDiscard={close} />
      {disagreement && <ClashDialog {...disagreement} onSave={save} onClose={keepEditing} />}
      {gone && <GoneDialog onSaved={close} onClose={keepEditing} />}
    </BuilderContext.Provider>
  );
}

function Workspace({ range, children }: { range: ActiveRange; children: ReactNode }): ReactNode {
  const filters = useBuilder(({ draft }) => draft.filters);
  const scope = useMemo<Scope>(
    () => ({ range, fixed: filters.map(({ filter }) => filter), picks: NO_PICKS }),
    [range, filters],
  );
  const current = useFields(filters, { dates: range.dates });
  return (
    <Loaded call={useFields(filters)}>
      {(fields) => (
        <Loaded call={current}>
          {(inRange) => (
            <div className="builder">
              <Panel
                fields={fields}
                starters={inRange.measures.length > 0 ? inRange : fields}
                scope={scope}
              />
              <div className="builder-stage">
                {children}
                <ArrangementNote />
                <SharedColors>
                  <Canvas fields={fields} scope={scope} />
                </SharedColors>
              </div>
            </div>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

function Announcements(): ReactNode {
  const { text, count } = useBuilder((state) => state.spoken);
  return (
    <p className="visually-hidden" role="status" aria-label={messages.panel}>
      {/* A new element, so that the same words are read again. */}
      <span key={count}>{text}</span>
    </p>
  );
}
