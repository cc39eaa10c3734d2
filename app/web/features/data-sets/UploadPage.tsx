import { useEffect, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { DataSetState } from '../../../../machines/data-set-stepper';
import { dataSetsApi, type DataSetStatus } from '../../../contract/data-sets';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/States';
import { Steps } from '../../ui/Steps';
import { useCall } from '../../ui/use-call';
import { ChooseStep } from './ChooseStep';
import { DoneStep } from './DoneStep';
import { MappingStep } from './MappingStep';
import { messages } from './messages';
import { PeopleStep } from './people/PeopleStep';
import { PeopleSwitch } from './people/PeopleSwitch';
import { PreviewStep } from './PreviewStep';
import { Progress } from './Progress';
import { scanMessages } from './scans/messages';
import { ScanSource } from './scans/ScanSource';
import { sourceWords } from './sources/messages';
import { useDataPaths } from './use-data-paths';
import { useCancel } from './use-steps';

const POLL_MS = 300;
const STEP_OF: Partial<Record<DataSetState, number>> = {
  mapping: 1,
  pending_confirmation: 2,
  completed: 3,
  replaced: 3,
  withdrawn: 3,
};

/** The data set's id is in the address and its step is on the server, so a reload resumes. */
export function UploadPage(): ReactNode {
  const [search] = useSearchParams();
  const id = Number(search.get('id'));
  const { isBeta, list } = useDataPaths();
  const call = useCall(
    dataSetsApi.dataSetStatus,
    { params: { id } },
    {
      enabled: id > 0,
      refetchInterval: ({ state }) => state.data?.processState === 'processing' && POLL_MS,
    },
  );
  const status = call.data;
  const isScan = search.get('mode') === 'ocr' || status?.sourceType === 'ocr';
  const usual = isScan
    ? [...scanMessages.stepNames, ...messages.stepNames.slice(2)]
    : messages.stepNames;
  const names =
    search.get('mode') === 'form' ? messages.stepNames.with(0, sourceWords.ways.form[0]) : usual;
  const rereading = status?.processState === 'processing' && (isScan || status.records !== null);
  const step =
    rereading || (isScan && search.has('raw'))
      ? 1
      : (STEP_OF[status?.processState ?? 'initial'] ?? 0);
  useEffect(() => {
    scrollTo(0, 0);
  }, [step]);
  return (
    <Page
      title={messages.upload}
      trail={[
        { label: isBeta ? messages.beta : messages.management },
        { label: messages.dataSets, to: list },
      ]}
      description={step > 0 && status && <bdi>{status.fileName}</bdi>}
    >
      <Steps names={names} step={step} />
      {status?.preview && <ScanSource dataSetId={id} />}
      {id > 0 ? (
        <Loaded call={call}>{(data) => <Step key={id} status={data} />}</Loaded>
      ) : (
        <ChooseStep />
      )}
    </Page>
  );
}

function Step({ status }: { status: DataSetStatus }): ReactNode {
  const cancel = useCancel(status);
  const [unmatched, setUnmatched] = useState<Error>();
  const { processState, preview, fileName, progress, error, revision } = status;
  if (processState === 'processing') {
    return <Progress {...{ fileName, progress }} label={messages.reading} onCancel={cancel} />;
  }
  if (!preview) {
    const failure = error ? { title: messages.unreadable(fileName), reason: error } : undefined;
    return <ChooseStep failure={failure} />;
  }
  if (STEP_OF[processState] === STEP_OF.completed)
    return <DoneStep status={status} reading={preview} unmatched={unmatched} />;
  if (processState !== 'mapping') {
    return (
      <PreviewStep status={status} reading={preview} onUnmatched={setUnmatched} onCancel={cancel} />
    );
  }
  const Columns = preview.mapping.people?.on ? PeopleStep : MappingStep;
  return (
    <>
      {!preview.template && <PeopleSwitch status={status} reading={preview} />}
      <Columns key={revision} status={status} reading={preview} onCancel={cancel} />
    </>
  );
}
