import { timestamp, type Scope } from '../../../platform/database';
import type { Services } from '../../../platform/services';
import type { Trino } from '../../../platform/trino';
import type { Naming } from '../../catalogue';
import type { ConfirmedDataSet } from '../../data-sets';
import type { Row } from '../sql';
import { loadMarks } from '../store/suppliers';
import { deriveCopy, deriveRecords, type Workshop } from './derive';
import { derivedFilesOf, keepOnly } from './derived-files';
import { layoutOf } from './layout';
import { loadStreams } from './streams';
import { sharedTables, type Contents, type SharedTables } from './tables';

/** An organisation's records, where Trino can read them. */
export interface SharedRecords {
  streams: Row[];
  rows(sql: string): Promise<Row[]>;
  /** Adds the targets and this edition of the treatments, once the engine has them. */
  withLedger(edition: number): Promise<SharedTables>;
}

export async function shareRecords(
  services: Services,
  trino: Trino,
  scope: Scope,
  { dataSets, naming }: { dataSets: ConfirmedDataSet[]; naming: Naming },
): Promise<SharedRecords> {
  const began = timestamp();
  const [layout, { markOf }] = [await layoutOf(services.engine), await loadMarks(scope)];
  const setting = { services, trino, layout, organisationId: scope.organisationId };
  const open = async (): Promise<Workshop> => ({
    services,
    scope,
    layout,
    files: await derivedFilesOf(scope, trino.shelf),
  });

  async function ofRecords(): Promise<Contents> {
    const workshop = await open();
    const records: string[] = [];
    for (const dataSet of dataSets)
      records.push(await deriveRecords(workshop, dataSet, naming, markOf));
    return { records, targets: [], treatments: [] };
  }

  async function ofAll({ records }: Contents, edition: number): Promise<Contents> {
    const workshop = await open();
    const targets = await deriveCopy(workshop, 'targets', 'true');
    const treatments = await deriveCopy(workshop, 'treatments', `edition = ${edition}`);
    await keepOnly(scope, [...records, ...targets, ...treatments], began);
    return { records, targets, treatments };
  }

  const contents = await ofRecords();
  return {
    streams: await loadStreams(scope),
    rows: sharedTables(setting, contents, ofRecords).rows,
    withLedger: async (edition) =>
      sharedTables(
        setting,
        await ofAll(contents, edition),
        async () => ofAll(await ofRecords(), edition),
        edition,
      ),
  };
}
