import { Button } from '@blueprintjs/core';
import { useCallback, useMemo, useRef, useState, type ReactNode } from 'react';
import { breakpointAt, isArranged } from 'tessera-esg/registry';
import { sameValue } from '../../../contract/suggestions';
import type { View } from '../../../contract/views';
import { Confirm } from '../../ui/Modal';
import { useDocumentTitle } from '../../ui/Page';
import { Loaded } from '../../ui/States';
import { SharedColors, useFields, type Scope } from '../dashboard';
import type { ActiveRange } from '../date-range';
import { Canvas } from './Canvas';
import { resetArrangement, toDraft } from './draft';
import { LeaveGuard } from './LeaveGuard';
import { messages } from './messages';
import { Panel } from './Panel';
import { BuilderContext, createBuilderStore, useBuilder, type BuilderStore } from './store';
import { Toolbar } from './Toolbar';
import { useSave } from './use-save';

interface BuilderProps {
  view: View;
  range: ActiveRange;
  /** Called with the saved view, or with nothing when the user cancels. */
  onFinish: (saved?: View) => void;
}

function openStore(view: View): BuilderStore {
  const draft = toDraft(view);
  const here = breakpointAt(innerWidth);
  // A laptop shows the desktop layout until it has its own, so that is the one to edit.
  return createBuilderStore(draft, here === 'md' && !isArranged(draft.charts, here) ? 'lg' : here);
}

export function Builder({ view, range, onFinish }: BuilderProps): ReactNode {
  useDocumentTitle(messages.editing(view.viewTitle));
  const [store] = useState(() => openStore(view));
  const saved = useRef(false);
  const isUnsaved = useCallback(
    () => !saved.current && !sameValue(store.getState().draft, store.getInitialState().draft),
    [store],
  );
  const { saving, conflict, save, replaceTheirs, keepEditing } = useSave(store, (next) => {
    saved.current = true;
    onFinish(next);
  });

  return (
    <BuilderContext.Provider value={store}>
      <Toolbar saving={saving} onSave={save} onCancel={() => onFinish()} />
      <Workspace range={range} />
      <LeaveGuard isUnsaved={isUnsaved} />
      {conflict && (
        <Confirm
          title={messages.conflictTitle}
          question={messages.conflictQuestion}
          action={messages.replace}
          onConfirm={replaceTheirs}
          onCancel={keepEditing}
        />
      )}
    </BuilderContext.Provider>
  );
}

function Workspace({ range }: { range: ActiveRange }): ReactNode {
  const filters = useBuilder(({ draft }) => draft.filters);
  const scope = useMemo<Scope>(
    () => ({ range, fixed: filters.map(({ filter }) => filter), picks: new Map() }),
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

function ArrangementNote(): ReactNode {
  const edit = useBuilder((state) => state.edit);
  const breakpoint = useBuilder((state) => state.breakpoint);
  const arranged = useBuilder(({ draft }) => isArranged(draft.charts, breakpoint));
  if (breakpoint === 'lg') return null;
  return (
    <p className="row muted builder-note">
      {arranged ? messages.arranged : messages.derived}
      {arranged && (
        <Button
          size="small"
          text={messages.reset}
          onClick={() => edit((draft) => resetArrangement(draft, breakpoint))}
        />
      )}
    </p>
  );
}
