import { Tick } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { dataSetMessages } from '../../../contract/data-sets';
import { LinkButton } from '../../ui/LinkButton';
import { Empty } from '../../ui/States';
import { BuildDashboardButton } from '../views';
import { Corrections } from './Corrections';
import { Uncalculated } from './emissions/Uncalculated';
import { LeftOut } from './LeftOut';
import type { StepProps } from './MappingStep';
import { messages } from './messages';
import { Standing } from './quality/Standing';
import { RejectedRows } from './RejectedRows';
import { Counts, Totals } from './Totals';
import { useDataPaths } from './use-data-paths';

type Props = Omit<StepProps, 'onCancel'> & { unmatched?: Error };

export function DoneStep({ status, reading, unmatched }: Props): ReactNode {
  const paths = useDataPaths();
  return (
    <>
      {status.processState === 'completed' && (
        <div className="card" role="status">
          <Empty
            icon={<Tick size={24} />}
            title={dataSetMessages.processed}
            description={<bdi>{messages.done(reading.records)}</bdi>}
          >
            <BuildDashboardButton dataSetId={status.id} size="large" autoFocus />
            <LinkButton to={paths.upload} size="large" text={messages.uploadAnother} />
          </Empty>
        </div>
      )}
      {status.processState === 'completed' && (
        <Uncalculated status={status} failure={unmatched?.message} />
      )}
      <Standing dataSet={status} />
      <Counts reading={reading} />
      <Totals status={status} reading={reading} />
      <RejectedRows status={status} reading={reading} />
      <Corrections status={status} reading={reading} />
      <LeftOut reading={reading} />
    </>
  );
}
