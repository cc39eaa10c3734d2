import { Button, Callout, ProgressBar } from '@blueprintjs/core';
import { Th } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { ApiError, urlOf } from '../../../../contract/client';
import {
  factorsApi,
  LARGEST_FACTOR_FILE_MIB,
  YEAR_NEEDED,
  type Imported,
  type SetSummary,
} from '../../../../contract/factor-api';
import { setTitle } from '../../../../contract/factors';
import { Modal } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { Empty } from '../../../ui/States';
import { DropZone } from '../../data-sets';
import { factorWords as words } from './messages';
import { TwoLines } from './Section';
import { YearForm } from './YearForm';

interface Props {
  /** The ids of the sets that apply now. */
  inUse: number[];
  onUse: (sets: SetSummary[]) => void;
  onClose: () => void;
}

export function ImportDialog(props: Props): ReactNode {
  const { api } = useServices();
  const upload = useRef<AbortController>();
  useEffect(() => () => upload.current?.abort(), []);
  const { mutate, reset, data, error, variables, isPending } = useMutation({
    async mutationFn({ file, year }: { file: File; year?: number }) {
      if (file.size > LARGEST_FACTOR_FILE_MIB * 2 ** 20) throw new Error(words.tooLarge);
      const { signal } = (upload.current = new AbortController());
      const query = { fileName: file.name.slice(-200), year };
      return api(factorsApi.importSets, { query }, { file, signal });
    },
  });

  function cancel(): void {
    reset();
    upload.current?.abort();
  }

  function step(): ReactNode {
    if (data) return <Result {...props} imported={data} />;
    if (isPending) {
      return (
        <div className="card upload-progress" role="status">
          <Empty
            icon={<Th size={20} />}
            title={words.reading}
            description={<bdi>{variables.file.name}</bdi>}
          >
            <ProgressBar aria-label={words.reading} />
            <Button text={words.cancel} onClick={cancel} autoFocus />
          </Empty>
        </div>
      );
    }
    if (error instanceof ApiError && error.body.code === YEAR_NEEDED && variables) {
      return <YearForm onYear={(year) => mutate({ ...variables, year })} onCancel={reset} />;
    }
    return (
      <>
        {error && variables && (
          <Callout intent="danger" icon={null} role="alert" className="upload-failure">
            <strong>{words.importFailed(variables.file.name)}</strong>
            <p dir="auto">{error.message}</p>
          </Callout>
        )}
        <DropZone
          title={words.dropTitle}
          help={words.dropHelp}
          accept=".xlsx,.xls,.ods,.csv"
          onFiles={([file]) => file && mutate({ file })}
        />
        <Kinds />
      </>
    );
  }

  return (
    <Modal title={words.import} width={600} onClose={props.onClose}>
      <div className="stack factor-import">{step()}</div>
    </Modal>
  );
}

export function OfficialLink(): ReactNode {
  return (
    <a className="factor-link" href={words.officialPage} target="_blank" rel="noreferrer">
      {words.officialLink}
    </a>
  );
}

function Kinds(): ReactNode {
  return (
    <dl>
      <dt>{words.official}</dt>
      <dd dir="auto">
        {words.officialHelp} <OfficialLink />
      </dd>
      <dt>{words.spend}</dt>
      <dd dir="auto">{words.spendHelp}</dd>
      <dt>{words.ownTable}</dt>
      <dd dir="auto">
        {words.ownTableHelp}{' '}
        <a className="factor-link" href={urlOf(factorsApi.downloadTemplate, {})} download>
          {words.template}
        </a>
      </dd>
    </dl>
  );
}

function Result({ imported, inUse, onUse, onClose }: Props & { imported: Imported }): ReactNode {
  const isNew = imported.sets.some(({ id }) => !inUse.includes(id));
  return (
    <>
      <ul className="card">
        {imported.sets.map((set) => (
          <li key={set.id}>
            <TwoLines main={setTitle(set)} note={words.holds(set.factors, set.blanks)} />
          </li>
        ))}
      </ul>
      {(isNew ? imported.notes : [words.alreadyInUse]).map((note) => (
        <Callout key={note} intent={isNew ? 'warning' : 'none'} icon={null} compact>
          {note}
        </Callout>
      ))}
      <div className="row actions">
        <Button text={isNew ? words.cancel : words.close} onClick={onClose} autoFocus={!isNew} />
        {isNew && (
          <Button
            intent="primary"
            text={words.use}
            onClick={() => onUse(imported.sets)}
            autoFocus
          />
        )}
      </div>
    </>
  );
}
