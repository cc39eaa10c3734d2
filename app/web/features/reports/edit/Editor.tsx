import { Button, Callout, MenuItem } from '@blueprintjs/core';
import { Cog } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { stopsOf, type Stop } from '../reading/stops';
import { Walk } from '../reading/Walk';
import { ReportFrame, type ScreenProps } from '../ReportFrame';
import { Threads, useOpenThreads } from '../review/Threads';
import { SettingsDialog } from '../wizard/SettingsDialog';
import { words as wizardWords } from '../wizard/words';
import { AnswerEditor } from './AnswerEditor';
import type { Autosave, Problem } from './autosave';
import { SubmitDialog } from './SubmitDialog';
import { useAutosave } from './use-autosave';
import { words } from './words';

function SaveProblem({
  problem,
  stops,
  autosave,
}: {
  problem: Problem;
  stops: Stop[];
  autosave: Autosave;
}): ReactNode {
  const { key, theirs, message } = problem;
  const title = stops.find((stop) => stop.key === key)?.title ?? key;
  return (
    <Callout intent="danger" icon={null} compact role="alert">
      <div className="row report-steps">
        <p>{words.notSavedIn(title, theirs ? words.conflict : message)}</p>
        {theirs ? (
          <div className="row">
            <Button text={words.takeTheirs} onClick={() => autosave.settle(problem, 'theirs')} />
            <Button text={words.keepMine} onClick={() => autosave.settle(problem, 'mine')} />
          </div>
        ) : (
          <Button text={words.retry} onClick={() => void autosave.flush()} />
        )}
      </div>
    </Callout>
  );
}

type Dialog = 'settings' | 'submit';

function Draft({
  report,
  content: stored,
  dialog,
  onDialog,
}: ScreenProps & { dialog?: Dialog; onDialog: (dialog?: Dialog) => void }): ReactNode {
  const autosave = useAutosave(report.id, stored);
  const { answers, unsaved, problems, generation } = useStore(autosave.store);
  const threads = useOpenThreads(report.id);
  const content = { ...stored, answers };
  const stops = stopsOf(content);
  const progress = unsaved.length > 0 ? words.saving : words.saved;
  function openSettings(): void {
    void autosave.flush();
    onDialog('settings');
  }
  return (
    <ReportFrame
      report={report}
      actions={
        <Button intent="primary" text={words.submit.start} onClick={() => onDialog('submit')} />
      }
      menu={<MenuItem icon={<Cog />} text={wizardWords.settings} onClick={openSettings} />}
      note={
        <span className="report-small" role="status">
          {problems.length > 0 ? words.notSaved : progress}
        </span>
      }
    >
      {problems.map((problem) => (
        <SaveProblem key={problem.key} {...{ problem, stops, autosave }} />
      ))}
      <Walk
        content={content}
        threads={threads}
        unsaid={['empty', 'override', 'carried', 'widget']}
        lead={report.round > 0 && <Threads report={report} stops={stops} at={null} />}
        body={(stop) => (
          <AnswerEditor
            key={generation}
            {...{ content, stop }}
            reportId={report.id}
            onEdit={(changes) => autosave.edit(stop.key, changes)}
          />
        )}
        below={({ key }) => report.round > 0 && <Threads report={report} stops={stops} at={key} />}
      />
      {dialog === 'submit' && (
        <SubmitDialog
          {...{ report, stops }}
          flush={autosave.flush}
          onSettings={openSettings}
          onClose={() => onDialog()}
        />
      )}
    </ReportFrame>
  );
}

export function Editor({ report, content }: ScreenProps): ReactNode {
  const [dialog, setDialog] = useState<Dialog>();
  // A topic that is put back brings its stored answers with it.
  const topics = content.topics.map(({ uuid }) => uuid).join();
  return (
    <>
      <Draft key={topics} {...{ report, content, dialog }} onDialog={setDialog} />
      {dialog === 'settings' && (
        <SettingsDialog report={report} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}
