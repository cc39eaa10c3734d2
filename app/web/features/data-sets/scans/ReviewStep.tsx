import { Callout } from '@blueprintjs/core';
import { InfoSign } from '@blueprintjs/icons';
import { useMemo, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import {
  linesOf,
  type FileSchema,
  type Line,
  type Mark,
  type RawDocument,
} from '../../../../contract/raw-documents';
import { rawMessages, type RawStatus } from '../../../../contract/raw-uploads';
import { Corrections } from './Corrections';
import { DocumentForm } from './DocumentForm';
import { DocumentTabs } from './DocumentTabs';
import { FailedFiles } from './FileStates';
import { scanMessages as messages } from './messages';
import { PageViewer } from './PageViewer';
import { cellId, reviewOf, withRepeats } from './review';
import { ReviewActions } from './ReviewActions';
import { SubmittedActions } from './SubmittedActions';
import { useDraft } from './use-draft';

function withDocument(schema: FileSchema, changed: RawDocument, lines: Line[]): FileSchema {
  const documents = schema.properties.documents.map((one) =>
    one.id === changed.id ? changed : one,
  );
  const dataRecords = documents.flatMap((one) => (one === changed ? lines : linesOf(schema, one)));
  return { ...schema, dataRecords, properties: { documents } };
}

/** Each document beside what was read from it. Once submitted, it stays as the record of that. */
export function ReviewStep({ status, saved }: { status: RawStatus; saved: FileSchema }): ReactNode {
  const { files, dataSetId, changes } = status;
  const draft = useDraft(status, saved);
  const [chosen, setChosen] = useState<string>();
  const [focused, setFocused] = useState<Mark>();
  const marks = useMemo(
    () => new Map(status.marks.map((mark) => [cellId(mark.owner, mark.column), mark])),
    [status.marks],
  );
  const { schema } = draft;
  const reviews = useMemo(() => {
    const { documents } = schema.properties;
    const reviewed = documents.map((one) => {
      const fileName = files.find(({ id }) => id === one.fileId)?.fileName ?? '';
      const shares = documents.some((other) => other !== one && other.fileId === one.fileId);
      const name = shares ? messages.pageOf(fileName, one.pages[0] ?? 1) : fileName;
      return reviewOf(one, linesOf(schema, one), name, marks);
    });
    return withRepeats(reviewed);
  }, [schema, files, marks]);

  const review = reviews.find(({ document }) => document.id === chosen) ?? reviews[0];
  if (!review) return null;
  const { id, fileId, pages } = review.document;
  const file = files.find((one) => one.id === fileId);
  const readOnly = dataSetId !== null;
  const choose = (other: string): void => {
    setChosen(other);
    setFocused(undefined);
  };
  const faulty = [review, ...reviews].find(({ points }) =>
    points.some(({ tone }) => tone === 'fault'),
  );
  function showFault(): void {
    flushSync(() => choose(faulty?.document.id ?? id));
    document.querySelector<HTMLElement>('.scan-points [data-tone=fault] button')?.click();
  }

  return (
    <>
      {files.some(({ pages: drawn }) => drawn.length > 0) && (
        <Callout compact icon={<InfoSign />} className="scan-notice">
          <bdi>{rawMessages.ocrNotice}</bdi>
        </Callout>
      )}
      {!readOnly && <FailedFiles files={files} />}
      {reviews.length > 1 && (
        <DocumentTabs reviews={reviews} current={review} settled={readOnly} onChoose={choose} />
      )}
      <div key={id} className="scan-review" data-pictured={pages.length > 0}>
        {file && pages.length > 0 && (
          <PageViewer file={file} pages={pages} place={focused?.place} />
        )}
        <div className="stack">
          <DocumentForm
            review={review}
            context={{
              marks,
              readOnly,
              points: readOnly ? [] : review.points,
              onFocus: setFocused,
            }}
            onChange={(changed, lines) => draft.change(withDocument(schema, changed, lines))}
          />
          <Corrections review={review} changes={changes} />
        </div>
      </div>
      {dataSetId ? (
        <SubmittedActions id={status.id} dataSetId={dataSetId} />
      ) : (
        <ReviewActions status={status} draft={draft} showFault={faulty && showFault} />
      )}
    </>
  );
}
