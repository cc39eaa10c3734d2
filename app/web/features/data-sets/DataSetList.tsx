import { AnchorButton, HTMLSelect } from '@blueprintjs/core';
import { Database, Download } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDate, formatNumber, formatRange, NO_VALUE, todayIn } from 'tessera-esg/registry';
import { urlOf } from '../../../contract/client';
import { dataSetsApi, type DataSet } from '../../../contract/data-sets';
import type { Column } from '../../ui/DataTable';
import { LinkButton } from '../../ui/LinkButton';
import { ServerList } from '../../ui/ServerList';
import { Empty } from '../../ui/States';
import { useUser } from '../../ui/user';
import { BuildDashboardButton } from '../views';
import { messages } from './messages';
import { Note } from './Note';
import { optionsOf } from './options';
import { ChangeDialog, changesFor, type Change } from './quality/ChangeDialog';
import { DataSetMenu } from './quality/DataSetMenu';
import { Lineage } from './quality/Lineage';
import { qualityMessages } from './quality/messages';
import { useDataPaths } from './use-data-paths';

function State({ processState }: Pick<DataSet, 'processState'>): ReactNode {
  return (
    <span className="data-set-state" data-state={processState}>
      {messages.states[processState]}
    </span>
  );
}

export function DataSetList({ writes }: { writes: boolean }): ReactNode {
  const paths = useDataPaths();
  const { timeZone } = useUser().organisation;
  const [state, setState] = useState('');
  const [changing, setChanging] = useState<{ dataSet: DataSet; change: Change }>();
  const columns: Column<DataSet>[] = [
    {
      title: messages.file,
      sort: 'fileName',
      cell: (dataSet) => {
        const { id, fileName, description, processState } = dataSet;
        const name = <bdi className="cell-name">{fileName}</bdi>;
        return (
          <>
            {writes ? <Link to={paths.stepper(id)}>{name}</Link> : name}
            <Note>{description}</Note>
            <Lineage dataSet={dataSet} />
            <span className="phone-only">
              <State processState={processState} />
            </span>
          </>
        );
      },
    },
    {
      title: messages.covers,
      sort: 'from',
      minor: true,
      cell: ({ from, to }) => <bdi>{from && to ? formatRange([from, to]) : NO_VALUE}</bdi>,
    },
    {
      title: messages.records,
      sort: 'records',
      align: 'end',
      minor: true,
      cell: ({ records, failedCount }) => (
        <>
          {records === null ? NO_VALUE : formatNumber(records)}
          <Note>{failedCount ? messages.skipped(failedCount) : ''}</Note>
        </>
      ),
    },
    {
      title: messages.uploaded,
      sort: 'uploadedDate',
      minor: true,
      cell: ({ uploadedDate, uploadedBy }) => (
        <>
          <bdi>{formatDate(todayIn(timeZone, new Date(uploadedDate)))}</bdi>
          <Note>{uploadedBy}</Note>
        </>
      ),
    },
    {
      title: messages.status,
      minor: true,
      cell: ({ processState }) => <State processState={processState} />,
    },
    {
      title: messages.actions,
      hideTitle: true,
      align: 'end',
      cell: (dataSet) => {
        const { id, fileName, processState } = dataSet;
        return (
          <div className="data-set-actions">
            {processState === 'completed' ? (
              <BuildDashboardButton dataSetId={id} size="small" variant="minimal" />
            ) : (
              writes &&
              changesFor(dataSet).length === 0 && (
                <LinkButton to={paths.stepper(id)} size="small" text={messages.resume} />
              )
            )}
            <AnchorButton
              role="link"
              variant="minimal"
              size="small"
              icon={<Download />}
              aria-label={messages.downloadNamed(fileName)}
              href={urlOf(dataSetsApi.downloadOriginal, { params: { id } })}
              download
            />
            {writes && (
              <DataSetMenu
                dataSet={dataSet}
                onChoose={(change) => setChanging({ dataSet, change })}
              />
            )}
          </div>
        );
      },
    },
  ];
  return (
    <>
      <ServerList
        label={messages.dataSets}
        endpoint={dataSetsApi.listDataSets}
        read={(page) => page}
        columns={columns}
        rowKey={({ id }) => id}
        filter={{ state: state || undefined }}
        controls={
          <HTMLSelect
            aria-label={messages.status}
            options={optionsOf(qualityMessages.states)}
            value={state}
            onChange={({ target }) => setState(target.value)}
          />
        }
        empty={
          <Empty
            icon={<Database size={20} />}
            title={messages.noDataSets}
            description={writes && messages.noDataSetsHelp}
          >
            {writes && <LinkButton to={paths.upload} text={messages.chooseFile} />}
          </Empty>
        }
      />
      {changing && <ChangeDialog {...changing} onClose={() => setChanging(undefined)} />}
    </>
  );
}
