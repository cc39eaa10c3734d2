import { Button, Checkbox, Spinner } from '@blueprintjs/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import {
  rawUploadsApi,
  type RawFile,
  type RawPage,
  type RawStatus,
} from '../../../../contract/raw-uploads';
import { useServices } from '../../../ui/services';
import { Section, StepActions } from '../Section';
import { AddFiles } from './AddFiles';
import { CancelUpload } from './CancelUpload';
import { insetOf } from './crop';
import { CropDialog } from './CropDialog';
import { FailedFiles } from './FileStates';
import { scanMessages as messages } from './messages';
import { retryWhileNotFound } from './retry';
import { pictureUrl, useRawStep } from './use-raw-upload';

interface Props {
  status: RawStatus;
  onFiles: (files: File[]) => void;
}

export function PagesStep({ status, onFiles }: Props): ReactNode {
  const { api, notices } = useServices();
  const { id } = status;
  // A choice shows at once, and is saved behind it so that a reload keeps it.
  const [choices, setChoices] = useState<Record<number, RawPage[]>>({});
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  const save = (changed: typeof choices): Promise<RawStatus> => {
    const pages = Object.entries(changed).flatMap(([fileId, ofFile]) =>
      ofFile.map(({ number, chosen, crop }) => ({ fileId: Number(fileId), number, chosen, crop })),
    );
    return api(rawUploadsApi.updateRawUpload, { params: { id }, body: { pages } });
  };
  function choose(fileId: number, pages: RawPage[]): void {
    setChoices({ ...choices, [fileId]: pages });
    saving.current = saving.current
      .then(() => save({ [fileId]: pages }))
      .catch((error: Error) => notices.error(error.message));
  }

  const starting = useRef<AbortController>();
  useEffect(() => () => starting.current?.abort(), []);
  const start = useRawStep(async () => {
    const { signal } = (starting.current = new AbortController());
    await saving.current;
    await save(choices);
    const body = { tenantRecordId: id };
    return retryWhileNotFound(() => api(rawUploadsApi.processRawUpload, { body }), signal);
  });

  const files = status.files
    .filter(({ state, pages }) => state !== 'failed' || pages.length > 0)
    .map((file) => ({ ...file, pages: choices[file.id] ?? file.pages }));
  const count = files.flatMap(({ pages }) => pages).filter(({ chosen }) => chosen).length;
  const isOpening = files.some(({ state }) => state === 'opening');
  return (
    <>
      <FailedFiles files={status.files} />
      <Section
        title={messages.choosePages}
        help={messages.choosePagesHelp}
        action={<AddFiles onFiles={onFiles} />}
      >
        <div className="upload-body scan-sheets">
          {files.map((file) => (
            <FilePages key={file.id} file={file} onChange={(pages) => choose(file.id, pages)} />
          ))}
        </div>
      </Section>
      <StepActions error={start.error?.message}>
        <CancelUpload id={id} />
        <Button
          intent="primary"
          text={messages.readPages(isOpening ? 0 : count)}
          disabled={count === 0 && files.every(({ pages }) => pages.length > 0)}
          loading={start.isPending}
          onClick={() => start.mutate(undefined)}
        />
      </StepActions>
    </>
  );
}

interface FileProps {
  file: RawFile;
  onChange: (pages: RawPage[]) => void;
}

function FilePages({ file: { id, fileName, state, pages }, onChange }: FileProps): ReactNode {
  const [cropping, setCropping] = useState<RawPage>();
  const change = (changes: Partial<RawPage>, only?: number): void =>
    onChange(
      pages.map((page) => ((only ?? page.number) === page.number ? { ...page, ...changes } : page)),
    );
  const chosen = pages.filter((page) => page.chosen).length;
  return (
    <div className="scan-file" role="group" aria-label={fileName}>
      <div className="scan-file-name">
        <bdi className="one-line" title={fileName}>
          {fileName}
        </bdi>
        {pages.length > 1 && (
          <Checkbox
            label={messages.allPages}
            checked={chosen === pages.length}
            indeterminate={chosen > 0 && chosen < pages.length}
            onChange={() => change({ chosen: chosen < pages.length })}
          />
        )}
      </div>
      <div className="scan-pages">
        {pages.length === 0 && (
          <div className="scan-thumbnail muted">
            {state === 'opening' ? (
              <Spinner size={22} aria-label={messages.fileStates.opening} />
            ) : (
              messages.wholeSheet
            )}
          </div>
        )}
        {pages.map((page) => (
          <div key={page.number} className="scan-page" data-chosen={page.chosen}>
            <label className="scan-thumbnail" htmlFor={`page-${id}-${page.number}`}>
              <span className="scan-picture" dir="ltr">
                <img src={pictureUrl(id, page.number)} alt="" loading="lazy" />
                <span className="scan-kept" style={insetOf(page.crop)} />
              </span>
            </label>
            <Checkbox
              id={`page-${id}-${page.number}`}
              label={messages.page(page.number)}
              checked={page.chosen}
              onChange={() => change({ chosen: !page.chosen }, page.number)}
            />
            <Button
              variant="minimal"
              size="small"
              text={messages.crop}
              aria-label={messages.cropOf(messages.pageOf(fileName, page.number))}
              onClick={() => setCropping(page)}
            />
          </div>
        ))}
      </div>
      {cropping && (
        <CropDialog
          title={messages.cropOf(messages.pageOf(fileName, cropping.number))}
          picture={pictureUrl(id, cropping.number)}
          page={cropping}
          hasOthers={pages.length > 1}
          onApply={(crop, everyPage) =>
            everyPage ? change({ crop }) : change({ crop, chosen: true }, cropping.number)
          }
          onClose={() => setCropping(undefined)}
        />
      )}
    </div>
  );
}
