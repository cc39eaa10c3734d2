import { Button, Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { reportMessages, reportsApi, type ReportDetail } from '../../../../contract/reports';
import { Modal } from '../../../ui/Modal';
import { messages } from '../messages';
import type { Stop } from '../reading/stops';
import { RemarkDialog } from '../RemarkDialog';
import { useReportChange } from '../use-report-change';
import { words as all } from './words';

const words = all.submit;

interface SubmitDialogProps {
  report: ReportDetail;
  stops: Stop[];
  flush: () => Promise<boolean>;
  onSettings: () => void;
  onClose: () => void;
}

export function SubmitDialog({
  report,
  stops,
  flush,
  onSettings,
  onClose,
}: SubmitDialogProps): ReactNode {
  const submit = useReportChange({
    async run(api, comment: string) {
      if (!(await flush())) throw new Error(words.unsaved);
      const body = { event: 'submit', comment: comment || undefined } as const;
      return api(reportsApi.act, { params: { id: report.id }, body });
    },
    done: words.done,
    showsError: true,
  });
  const [approver] = report.reviewers;
  if (!approver?.canReview) {
    return (
      <Modal title={words.start} onClose={onClose}>
        <p>
          {[approver && words.cannotReview(approver.name), reportMessages.needsReviewer].join(' ')}
        </p>
        <div className="row actions">
          <Button text={messages.cancel} onClick={onClose} />
          <Button intent="primary" text={words.chooseApprover} autoFocus onClick={onSettings} />
        </div>
      </Modal>
    );
  }
  const warned = stops.filter(({ warnings }) => warnings.length > 0).length;
  return (
    <RemarkDialog
      title={words.start}
      label={words.label}
      action={words.action}
      isOptional
      sending={submit}
      onSubmit={submit.mutate}
      onClose={onClose}
    >
      <p>{words.help(approver.name)}</p>
      {warned > 0 && (
        <Callout intent="warning" icon={null} compact>
          {words.warnings(warned)}
        </Callout>
      )}
    </RemarkDialog>
  );
}
