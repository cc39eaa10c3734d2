import { Button, Callout } from '@blueprintjs/core';
import { Chart as ChartIcon, Disable } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import {
  answerTo,
  figureFor,
  MOST_WIDGETS,
  type AnswerInput,
  type PlacedWidget,
  type ReportContent,
} from '../../../../contract/report-content';
import { useServices } from '../../../ui/services';
import { changedChart, type ChartChange } from '../../dashboard';
import { messages } from '../messages';
import { Omission } from '../reading/AnswerView';
import { FigureCard } from '../reading/FigureCard';
import { PlacedChart } from '../reading/PlacedChart';
import type { Stop } from '../reading/stops';
import { RemarkDialog } from '../RemarkDialog';
import { AnswerText } from './AnswerText';
import { Evidence } from './Evidence';
import { InsertWidgetDialog } from './InsertWidgetDialog';
import { OverrideDialog } from './OverrideDialog';
import { words } from './words';

interface AnswerEditorProps {
  reportId: number;
  content: ReportContent;
  stop: Stop;
  onEdit: (changes: Partial<AnswerInput>) => void;
}

export function AnswerEditor({ reportId, content, stop, onEdit }: AnswerEditorProps): ReactNode {
  const { registry } = useServices();
  const here = { content, at: stop.key };
  const { omission, override, widgets, carried } = answerTo(content, stop.key);
  const figure = figureFor(content, stop.key);
  const [dialog, setDialog] = useState<'override' | 'omit' | 'insert'>();
  const close = (): void => setDialog(undefined);
  function apply(changes: Partial<AnswerInput>): void {
    onEdit(changes);
    close();
  }
  function change(placed: PlacedWidget, event: ChartChange): void {
    const chart = changedChart(registry, placed.chart, event);
    onEdit({ widgets: widgets.map((one) => (one === placed ? { ...placed, chart } : one)) });
  }

  const tools = !omission && (
    <>
      {widgets.length < MOST_WIDGETS && (
        <Button
          icon={<ChartIcon />}
          text={words.insert.start}
          onClick={() => setDialog('insert')}
        />
      )}
      {stop.section && (
        <Button icon={<Disable />} text={words.omit.start} onClick={() => setDialog('omit')} />
      )}
    </>
  );
  return (
    <>
      {carried && (
        <Callout intent="warning" icon={null} compact>
          <div className="row report-steps">
            <p>{words.carried}</p>
            <Button size="small" text={words.stillHolds} onClick={() => onEdit({})} />
          </div>
        </Callout>
      )}
      {omission ? (
        <Omission reason={omission}>
          <div className="row">
            <Button text={words.omit.change} onClick={() => setDialog('omit')} />
            <Button text={words.omit.end} onClick={() => onEdit({ omission: null })} />
          </div>
        </Omission>
      ) : (
        <>
          <FigureCard
            {...here}
            actions={
              <Button
                size="small"
                text={override ? words.override.change : words.override.start}
                onClick={() => setDialog('override')}
              />
            }
          />
          <AnswerText {...here} onChange={(value) => onEdit({ value })} />
          {widgets.map((placed) => (
            <PlacedChart
              key={placed.chart.key}
              {...here}
              placed={placed}
              onChange={(event) => change(placed, event)}
              onRemove={() => onEdit({ widgets: widgets.filter((one) => one !== placed) })}
            />
          ))}
        </>
      )}
      <Evidence {...here} reportId={reportId}>
        {tools}
      </Evidence>
      {dialog === 'override' && figure && (
        <OverrideDialog
          {...{ figure, override }}
          onChange={(next) => apply({ override: next })}
          onClose={close}
        />
      )}
      {dialog === 'omit' && (
        <RemarkDialog
          title={words.omit.title}
          label={words.omit.label}
          action={messages.save}
          initial={omission ?? ''}
          onSubmit={(reason) => apply({ omission: reason })}
          onClose={close}
        >
          <p className="muted">{words.omit.help}</p>
        </RemarkDialog>
      )}
      {dialog === 'insert' && (
        <InsertWidgetDialog
          onInsert={(placed) => apply({ widgets: [...widgets, placed] })}
          onClose={close}
        />
      )}
    </>
  );
}
