import { Button, SegmentedControl } from '@blueprintjs/core';
import { ChevronLeft } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { Fields } from '../../../contract/query';
import type { Scope } from '../dashboard';
import { ChartSettings } from './ChartSettings';
import { DashboardSettings } from './DashboardSettings';
import { FieldList } from './FieldList';
import { messages } from './messages';
import { Palette } from './Palette';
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
  const selected = useBuilder((state) => state.selected);
  const chart = useBuilder(({ draft }) => (selected ? draft.charts[selected] : undefined));

  function content(): ReactNode {
    if (tab === 'widgets') return <Palette fields={fields} starters={starters} scope={scope} />;
    if (tab === 'fields') return <FieldList fields={fields} starters={starters} />;
    if (!selected || !chart) return <DashboardSettings fields={fields} range={scope.range} />;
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
        <ChartSettings chartKey={selected} chart={chart} fields={fields} scope={scope} />
      </>
    );
  }

  return (
    <aside className="builder-panel" aria-label={messages.panel}>
      <SegmentedControl
        aria-label={messages.panel}
        fill
        value={tab}
        options={TABS.map((value) => ({ value, label: messages[value] }))}
        onValueChange={(value) =>
          store.setState({ tab: TABS.find((each) => each === value) ?? tab })
        }
      />
      <div className="panel-body" key={tab === 'settings' ? selected : tab}>
        {content()}
      </div>
    </aside>
  );
}
