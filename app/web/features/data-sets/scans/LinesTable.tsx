import { Button } from '@blueprintjs/core';
import { Cross, Plus, Tick, WarningSign } from '@blueprintjs/icons';
import type Big from 'big.js';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { formatValue } from 'tessera-esg/registry';
import { CELL_NAMES, checkLines, taxAddsUp } from '../../../../contract/raw-checks';
import {
  blankLine,
  UTILITIES,
  type Line,
  type LineColumn,
} from '../../../../contract/raw-documents';
import { Pager, type Paging } from '../../../ui/Pager';
import { Cell, type CellContext } from './Cell';
import { scanMessages as messages } from './messages';
import { cellId, COLUMNS_OF, NUMBERS, type Review } from './review';

export const LINE_PAGING: Paging = { page: 1, pageSize: 25 };

interface Props {
  review: Review;
  context: CellContext;
  paging: Paging;
  onPaging: (paging: Paging) => void;
  onChange: (lines: Line[]) => void;
}

export function LinesTable({ review, context, paging, onPaging, onChange }: Props): ReactNode {
  const { id, kind } = review.document;
  const { lines } = review;
  const columns = COLUMNS_OF[kind];
  const isUtility = (column: LineColumn): boolean => kind === 'bill' && column === 'Item';
  const nameOf = (column: LineColumn): string =>
    isUtility(column) ? messages.utility : CELL_NAMES[column];
  const pageOf = (count: number): number => Math.max(1, Math.ceil(count / paging.pageSize));
  const page = Math.min(paging.page, pageOf(lines.length));
  const skipped = (page - 1) * paging.pageSize;

  function add(): void {
    const { Item = '', Unit = 'kWh' } = lines.at(-1) ?? {};
    const blank = blankLine(`added-${Math.random().toString(36).slice(2)}`, id);
    flushSync(() => {
      onChange([...lines, kind === 'bill' ? { ...blank, Item, Unit } : blank]);
      onPaging({ ...paging, page: pageOf(lines.length + 1) });
    });
    document.getElementById(cellId(blank.id, columns[0] ?? ''))?.focus();
  }
  function remove(line: Line): void {
    onChange(lines.filter((other) => other !== line));
    document.getElementById(cellId(id, 'add'))?.focus();
  }

  return (
    <>
      <div className="scan-lines" data-kind={kind}>
        <table aria-label={messages.lines}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th
                  key={column}
                  scope="col"
                  data-column={column}
                  data-number={NUMBERS.includes(column)}
                >
                  {nameOf(column)}
                </th>
              ))}
              {!context.readOnly && <td className="scan-remove" />}
            </tr>
          </thead>
          <tbody>
            {lines.slice(skipped, skipped + paging.pageSize).map((line, at) => (
              <tr key={line.id}>
                {columns.map((column) => (
                  <td key={column} data-column={column} data-label={nameOf(column)}>
                    <Cell
                      {...{ context, column }}
                      owner={line.id}
                      label={messages.inLine(nameOf(column), skipped + at + 1)}
                      value={line[column]}
                      choices={isUtility(column) ? UTILITIES : undefined}
                      onChange={(value) =>
                        onChange(
                          lines.map((one) => (one === line ? { ...line, [column]: value } : one)),
                        )
                      }
                    />
                  </td>
                ))}
                {!context.readOnly && (
                  <td className="scan-remove">
                    <Button
                      variant="minimal"
                      size="small"
                      icon={<Cross />}
                      aria-label={messages.removeLine(skipped + at + 1)}
                      onClick={() => remove(line)}
                    />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {lines.length > LINE_PAGING.pageSize && (
        <Pager {...paging} page={page} total={lines.length} onChange={onPaging} />
      )}
      <div className="scan-under-lines">
        {!context.readOnly && (
          <Button
            id={cellId(id, 'add')}
            size="small"
            icon={<Plus />}
            text={messages.addLine}
            onClick={add}
          />
        )}
        <SumCheck review={review} />
      </div>
    </>
  );
}

function SumCheck({ review: { document, lines, addsUp } }: { review: Review }): ReactNode {
  const { sum, against, agrees } = checkLines(document, lines);
  const isBill = document.kind === 'bill';
  const show = (value: Big): string => {
    const places = value.toFixed().split('.')[1]?.length ?? 0;
    const unit = (isBill ? lines[0]?.Unit : document.Currency) || null;
    return formatValue(value.toNumber(), unit, { decimals: Math.max(places, isBill ? 0 : 2) });
  };
  let text = messages.unchecked(show(sum));
  if (against) {
    const [name, gap] = [messages.against[against.field], against.value.minus(sum).abs()];
    text = agrees
      ? messages.agrees(show(sum), name)
      : messages.differs(show(sum), name, show(against.value), show(gap));
  }
  return (
    <p className="scan-sum" role="status" data-tone={addsUp ? against && 'good' : 'doubt'}>
      {addsUp ? against && <Tick size={14} /> : <WarningSign size={14} />}
      <bdi>{taxAddsUp(document) ? text : `${text} ${messages.taxDiffers}`}</bdi>
    </p>
  );
}
