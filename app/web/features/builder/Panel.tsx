import { Button, SegmentedControl } from '@blueprintjs/core';
import { ChevronDown, ChevronLeft, ChevronUp } from '@blueprintjs/icons';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Fields } from '../../../contract/query';
import type { Scope } from '../dashboard';
import { ChartSettings } from './ChartSettings';
import { DashboardSettings } from './DashboardSettings';
import { FieldList } from './FieldList';
import { messages } from './messages';
import { Palette } from './Palette';
import { SelectionPanel } from './SelectionPanel';
import { useBuilder, useBuilderStore, type Tab } from './store';

const TABS: Tab[] = ['widgets', 'fields', 'settings'];

interface PanelProps {
  fields: Fields;
  /** The fields that have records in the date range, so that a new widget is never empty. */
  starters: Fields;
  scope: Scope;
}

export function Panel({ fields, starters, scope }: PanelProps): ReactNode {
  const store = useBuilderStore();
  const tab = useBuilder((state) => state.tab);
  const keys = useBuilder((state) => state.selected);
  const selected = keys.length === 1 ? keys[0] : undefined;
  const chart = useBuilder(({ draft }) => (selected ? draft.charts[selected] : undefined));
  const focus = useBuilder((state) => (state.focus?.key ? undefined : state.focus));
  const [folded, setFolded] = useState(false);
  const body = useRef<HTMLDivElement>(null);

  // A frame later, since a menu that is closing takes the focus back to its button.
  useEffect(() => {
    if (!focus) return undefined;
    const enter = (): void => body.current?.querySelector('input')?.focus();
    enter();
    const frame = requestAnimationFrame(() => body.current?.matches(':focus-within') || enter());
    return () => cancelAnimationFrame(frame);
  }, [focus]);

  function skipToPage(): void {
    document.querySelector<HTMLElement>('.tile-handle')?.focus();
  }

  function content(): ReactNode {
    if (tab === 'widgets') return <Palette fields={fields} starters={starters} scope={scope} />;
    if (tab === 'fields') return <FieldList fields={fields} starters={starters} />;
    if (keys.length === 0) return <DashboardSettings fields={fields} range={scope.range} />;
    return (
      <>
        <Button
          className="panel-back"
          variant="minimal"
          size="small"
          icon={<ChevronLeft className="mirrored" />}
          text={messages.dashboardSettings}
          onClick={() => store.getState().select()}
        />
        {selected && chart ? (
          <ChartSettings chartKey={selected} chart={chart} fields={fields} scope={scope} />
        ) : (
          <SelectionPanel keys={keys} />
        )}
      </>
    );
  }

  return (
    <aside className="builder-panel" data-folded={folded} aria-label={messages.panel}>
      <button type="button" className="skip-link" onClick={skipToPage}>
        {messages.skipToPage}
      </button>
      <Button
        className="panel-fold"
        variant="minimal"
        icon={folded ? <ChevronUp /> : <ChevronDown />}
        aria-label={folded ? messages.unfoldPanel : messages.foldPanel}
        onClick={() => setFolded(!folded)}
      />
      <SegmentedControl
        aria-label={messages.panel}
        fill
        value={tab}
        options={TABS.map((value) => ({ value, label: messages[value] }))}
        onValueChange={(value) => {
          setFolded(false);
          store.setState({ tab: TABS.find((each) => each === value) ?? tab });
        }}
      />
      <div className="panel-body" ref={body} key={tab === 'settings' ? selected : tab}>
        {content()}
      </div>
    </aside>
  );
}
