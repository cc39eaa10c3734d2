import { Button, Checkbox, SegmentedControl } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { formatDate } from 'tessera-esg/registry';
import { DATE_ORDERS } from '../../../../contract/data-set-mapping';
import { CELL_NAMES, dateInOrder } from '../../../../contract/raw-checks';
import type { Line, RawDocument } from '../../../../contract/raw-documents';
import { Cell, type CellContext } from './Cell';
import { LINE_PAGING, LinesTable } from './LinesTable';
import { scanMessages as messages } from './messages';
import { ambiguousDateIn, FIELDS_OF, inDateOrder, type Point, type Review } from './review';

const POINTS_LISTED = 5;
const KINDS = (['invoice', 'bill'] as const).map((value) => ({
  value,
  label: messages.kinds[value],
}));

interface Props {
  review: Review;
  context: CellContext;
  onChange: (document: RawDocument, lines: Line[]) => void;
}

export function DocumentForm({ review, context, onChange }: Props): ReactNode {
  const { document: own, lines, name, points } = review;
  const [paging, setPaging] = useState(LINE_PAGING);
  const change = (changes: Partial<RawDocument>): void => onChange({ ...own, ...changes }, lines);
  const ambiguous = !own.leftOut && !context.readOnly && ambiguousDateIn(review);
  function goTo({ cell = '', line }: Point): void {
    if (line) flushSync(() => setPaging({ ...paging, page: Math.ceil(line / paging.pageSize) }));
    document.getElementById(cell)?.focus();
  }

  return (
    <section className="card scan-form" aria-label={name}>
      <header>
        <h2 className="one-line">
          <bdi>{name}</bdi>
        </h2>
        {!context.readOnly && own.kind !== 'sheet' && (
          <SegmentedControl
            size="small"
            aria-label={messages.kind}
            options={KINDS}
            value={own.kind}
            onValueChange={(kind) => change({ kind: kind === 'bill' ? 'bill' : 'invoice' })}
          />
        )}
        {!context.readOnly && (
          <Checkbox
            label={messages.leaveOut}
            checked={own.leftOut}
            onChange={() => change({ leftOut: !own.leftOut })}
          />
        )}
      </header>
      {ambiguous && (
        <div className="scan-question" role="group" aria-label={messages.whichDate(ambiguous)}>
          <strong>
            <bdi>{messages.whichDate(ambiguous)}</bdi>
          </strong>
          {DATE_ORDERS.map((order) => (
            <Button
              key={order}
              size="small"
              onClick={() => onChange(...inDateOrder(review, order))}
            >
              <bdi>{formatDate(dateInOrder(ambiguous, order) ?? '', 'd MMMM yyyy')}</bdi>
            </Button>
          ))}
        </div>
      )}
      <fieldset disabled={own.leftOut}>
        <div className="scan-fields">
          {FIELDS_OF[own.kind].map((column) => (
            <label key={column} className="scan-field" data-column={column}>
              {CELL_NAMES[column]}
              <Cell
                {...{ context, column }}
                owner={own.id}
                label={CELL_NAMES[column]}
                value={own[column]}
                onChange={(value) => change({ [column]: value })}
              />
            </label>
          ))}
        </div>
        <LinesTable
          {...{ review, context, paging }}
          onPaging={setPaging}
          onChange={(changed) => onChange(own, changed)}
        />
      </fieldset>
      {context.points.length > 0 && (
        <ul className="scan-points" aria-label={messages.checks}>
          {points.slice(0, POINTS_LISTED).map((point) => (
            <li key={point.text} data-tone={point.tone}>
              {point.cell ? (
                <button type="button" onClick={() => goTo(point)}>
                  <bdi>{point.text}</bdi>
                </button>
              ) : (
                <bdi>{point.text}</bdi>
              )}
            </li>
          ))}
          {points.length > POINTS_LISTED && (
            <li className="muted">
              <bdi>{messages.more(points.length - POINTS_LISTED)}</bdi>
            </li>
          )}
        </ul>
      )}
      {!own.leftOut && (
        <p className="muted cell-note">
          <bdi>{messages.recorded[own.kind]}</bdi>
        </p>
      )}
    </section>
  );
}
