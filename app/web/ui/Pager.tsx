import { Button, HTMLSelect } from '@blueprintjs/core';
import { ChevronLeft, ChevronRight } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { PAGE_SIZES } from '../../contract/lists';
import { messages } from './messages';

export interface Paging {
  page: number;
  pageSize: number;
}

export const FIRST_PAGE: Paging = { page: 1, pageSize: 10 };

interface PagerProps extends Paging {
  total: number;
  onChange: (paging: Paging) => void;
}

export function Pager({ page, pageSize, total, onChange }: PagerProps): ReactNode {
  const last = Math.min(page * pageSize, total);
  return (
    <div className="row pager">
      <label className="row muted">
        <span className="pager-size">{messages.rowsPerPage}</span>
        <HTMLSelect
          aria-label={messages.rowsPerPage}
          value={pageSize}
          options={PAGE_SIZES}
          onChange={({ target }) => onChange({ page: 1, pageSize: Number(target.value) })}
        />
      </label>
      <bdi className="muted" role="status" dir="ltr">
        {messages.pageRange((page - 1) * pageSize + 1, last, total)}
      </bdi>
      <Button
        variant="minimal"
        icon={<ChevronLeft className="mirrored" />}
        aria-label={messages.previousPage}
        disabled={page === 1}
        onClick={() => onChange({ page: page - 1, pageSize })}
      />
      <Button
        variant="minimal"
        icon={<ChevronRight className="mirrored" />}
        aria-label={messages.nextPage}
        disabled={last >= total}
        onClick={() => onChange({ page: page + 1, pageSize })}
      />
    </div>
  );
}
