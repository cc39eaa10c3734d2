import { Button, Menu, MenuDivider, MenuItem, type ButtonProps } from '@blueprintjs/core';
import { Exchange, History, More, Trash } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { REPORT_PAGES, reportsApi, type ListedReport } from '../../../contract/reports';
import { Dropdown } from '../../ui/Dropdown';
import { Confirm, Modal } from '../../ui/Modal';
import { useCan, useUser } from '../../ui/user';
import { HistoryTable } from './HistoryTable';
import { messages } from './messages';
import { ReplaceReviewerDialog } from './ReplaceReviewerDialog';
import { stateOf } from './StatusTag';
import { useReportChange } from './use-report-change';

interface ReportMenuProps extends Pick<ButtonProps, 'size' | 'variant'> {
  report: Pick<ListedReport, 'id' | 'name' | 'status' | 'createdBy' | 'auditHistory' | 'mayDelete'>;
  /** Further items, above its own. */
  children?: ReactNode;
}

/** The rarer things to do with a report, in the list and on its own page. */
export function ReportMenu({ report, children, ...look }: ReportMenuProps): ReactNode {
  const { timeZone } = useUser().organisation;
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'history' | 'replace' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const isDecided = ['approved', 'rejected'].includes(stateOf(report.status));
  const replaces = useCan('manage_users') && !isDecided;
  const remove = useReportChange({
    async run(api) {
      await api(reportsApi.remove, { params: { id: report.id } });
      await navigate(REPORT_PAGES);
    },
    done: messages.deleted,
  });
  const menu = (
    <Menu>
      {children}
      <MenuItem icon={<History />} text={messages.history} onClick={() => setDialog('history')} />
      {replaces && (
        <MenuItem
          icon={<Exchange />}
          text={messages.replace.title}
          onClick={() => setDialog('replace')}
        />
      )}
      {report.mayDelete && (
        <>
          <MenuDivider />
          <MenuItem
            icon={<Trash />}
            intent="danger"
            text={messages.delete}
            onClick={() => setDialog('delete')}
          />
        </>
      )}
    </Menu>
  );
  return (
    <>
      <Dropdown content={menu}>
        <Button {...look} icon={<More />} aria-label={messages.menuFor(report.name)} />
      </Dropdown>
      {dialog === 'history' && (
        <Modal title={messages.historyOf(report.name)} width={640} onClose={close}>
          <div className="card report-table">
            <HistoryTable entries={report.auditHistory} timeZone={timeZone} />
          </div>
        </Modal>
      )}
      {dialog === 'replace' && <ReplaceReviewerDialog report={report} onClose={close} />}
      {dialog === 'delete' && (
        <Confirm
          title={messages.deleteTitle}
          question={messages.deleteQuestion(report.name)}
          action={messages.delete}
          busy={remove.isPending}
          onConfirm={() => remove.mutate(undefined, { onSettled: close })}
          onCancel={close}
        />
      )}
    </>
  );
}
