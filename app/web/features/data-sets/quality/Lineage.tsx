import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { checkMessages, type OtherDataSet } from '../../../../contract/data-set-checks';
import type { DataSet } from '../../../../contract/data-sets';
import { useCan } from '../../../ui/user';
import { Note } from '../Note';
import { useDataPaths } from '../use-data-paths';
import { qualityMessages as messages } from './messages';

/** What a data set replaced, and what replaced it. */
export function Lineage({ dataSet }: { dataSet: DataSet }): ReactNode {
  const opens = useCan('manage_datasets_write');
  const paths = useDataPaths();
  const lines = (others: OtherDataSet[], words: (records: number) => string): ReactNode =>
    others.map((other) => {
      const name = <bdi>{checkMessages.nameOf(other)}</bdi>;
      return (
        // No records: the rule only matters if a data set between the two is withdrawn.
        other.records > 0 && (
          <Note key={other.id}>
            {words(other.records)}{' '}
            {opens && other.fileName ? <Link to={paths.stepper(other.id)}>{name}</Link> : name}
          </Note>
        )
      );
    });
  return (
    <div className="lineage">
      {lines(dataSet.replaces, messages.tookFrom)}
      {lines(dataSet.replacedBy, messages.gaveTo)}
    </div>
  );
}
