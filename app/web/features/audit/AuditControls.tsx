import { AnchorButton, HTMLSelect, InputGroup, type OptionProps } from '@blueprintjs/core';
import { Download } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { auditApi, type AuditFilter } from '../../../contract/audit';
import { urlOf } from '../../../contract/client';
import { messages } from './messages';

export type Narrowing = Omit<AuditFilter, 'search'>;

interface AuditControlsProps {
  kinds: OptionProps[];
  search?: string;
  value: Narrowing;
  onChange: (value: Narrowing) => void;
}

/** The filters, and the export of whatever they keep. */
export function AuditControls({ kinds, search, value, onChange }: AuditControlsProps): ReactNode {
  const day = (end: 'from' | 'to'): ReactNode => (
    <label className="audit-day">
      <span className="muted">{messages[end]}</span>
      <InputGroup
        type="date"
        max="9999-12-31"
        onChange={({ target }) => onChange({ ...value, [end]: target.value || undefined })}
      />
    </label>
  );
  return (
    <>
      <HTMLSelect
        aria-label={messages.kind}
        options={[{ value: '', label: messages.allKinds }, ...kinds]}
        value={value.kind ?? ''}
        onChange={({ target }) => onChange({ ...value, kind: target.value || undefined })}
      />
      <div className="audit-days">
        {day('from')}
        {day('to')}
      </div>
      <AnchorButton
        className="audit-export"
        role="link"
        icon={<Download />}
        text={messages.export}
        href={urlOf(auditApi.export, { query: { ...value, search } })}
        download
        disabled={Boolean(value.from && value.to && value.from > value.to)}
      />
    </>
  );
}
