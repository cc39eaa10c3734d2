import { Paperclip } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { urlOf } from '../../../contract/client';
import type { Evidence, portalApi, submissionsApi } from '../../../contract/submissions';
import { fileSize } from './figures';

export type EvidenceSource = typeof portalApi.evidence | typeof submissionsApi.evidence;

export function EvidenceLink({
  file,
  source,
}: {
  file: Evidence;
  source: EvidenceSource;
}): ReactNode {
  return (
    <span className="evidence-link">
      <Paperclip size={14} />
      <a href={urlOf(source, { params: { id: file.id } })} download>
        <bdi>{file.fileName}</bdi>
      </a>
      <bdi className="muted">{fileSize(file.size)}</bdi>
    </span>
  );
}
