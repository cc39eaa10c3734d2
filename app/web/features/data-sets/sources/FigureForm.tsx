import { useState, type ReactNode } from 'react';
import { dataSetSourcesApi } from '../../../../contract/data-set-sources';
import { dataSetsApi } from '../../../../contract/data-sets';
import { useOwnStorage } from '../../../ui/own-storage';
import { Loaded, Loading } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { FigureDraft, type Draft } from './FigureDraft';
import { rowAfter } from './figure-rows';

const UNCONFIRMED = [
  'processing',
  'mapping',
  'pending_confirmation',
  'processing_failed',
  'inactive',
];

/** What was typed stays until its data set is confirmed, so the preview can be left to correct it. */
export function FigureForm(): ReactNode {
  const storage = useOwnStorage<Draft>('typed-figures');
  const [kept] = useState(storage.read);
  const meta = useCall(dataSetSourcesApi.meta, {});
  const sent = useCall(
    dataSetsApi.dataSetStatus,
    { params: { id: kept?.sentAs ?? 0 } },
    { enabled: kept?.sentAs !== undefined, retry: false },
  );
  if (sent.isLoading) return <Loading />;
  const isDone = sent.data && !UNCONFIRMED.includes(sent.data.processState);
  const draft = kept?.rows?.length && !isDone ? kept : { rows: [rowAfter([])] };
  return (
    <Loaded call={meta}>
      {(choices) => <FigureDraft meta={choices} first={draft} storage={storage} />}
    </Loaded>
  );
}
