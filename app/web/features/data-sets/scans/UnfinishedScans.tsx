import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { rawUploadsApi, type RawSummary } from '../../../../contract/raw-uploads';
import { DataTable, type Column } from '../../../ui/DataTable';
import { LinkButton } from '../../../ui/LinkButton';
import { formatMoment } from '../../../ui/moments';
import { FIRST_PAGE, Pager } from '../../../ui/Pager';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { Section } from '../Section';
import { CancelUpload } from './CancelUpload';
import { scanMessages as messages } from './messages';
import { useScanPath } from './use-raw-upload';

/** Shows nothing while there are none. */
export function UnfinishedScans(): ReactNode {
  const scanPath = useScanPath();
  const { timeZone } = useUser().organisation;
  const [paging, setPaging] = useState(FIRST_PAGE);
  const { data } = useCall(
    rawUploadsApi.listRawUploads,
    { query: paging },
    { placeholderData: keepPreviousData, staleTime: 0 },
  );
  if (!data?.total) return null;

  const columns: Column<RawSummary>[] = [
    { title: messages.files, cell: ({ name }) => <bdi className="cell-name">{name}</bdi> },
    { title: messages.step, minor: true, cell: ({ status }) => messages.steps[status - 1] },
    { title: messages.by, minor: true, cell: ({ uploadedBy }) => <bdi>{uploadedBy}</bdi> },
    {
      title: messages.started,
      minor: true,
      cell: ({ uploadedDate }) => <bdi>{formatMoment(uploadedDate, timeZone)}</bdi>,
    },
    {
      title: messages.actions,
      hideTitle: true,
      align: 'end',
      cell: ({ id, name }) => (
        <div className="data-set-actions">
          <CancelUpload id={id} listed={{ size: 'small', 'aria-label': messages.cancelOf(name) }} />
          <LinkButton
            to={scanPath(id)}
            size="small"
            text={messages.resume}
            aria-label={messages.resumeOf(name)}
          />
        </div>
      ),
    },
  ];
  return (
    <Section title={messages.unfinished} help={messages.unfinishedHelp}>
      <DataTable
        label={messages.unfinished}
        columns={columns}
        rows={data.items}
        rowKey={({ id }) => id}
      />
      {(data.total > FIRST_PAGE.pageSize || paging !== FIRST_PAGE) && (
        <Pager {...paging} total={data.total} onChange={setPaging} />
      )}
    </Section>
  );
}
