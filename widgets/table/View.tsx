import { sum } from 'd3';
import { useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { ResultRow, WidgetViewProps } from 'tessera-esg/registry';
import { measureColor, paintOf } from '../kit/colors';
import '../kit/kit.css';
import { messages as kitMessages } from '../kit/messages';
import { placeAfterKey } from '../kit/navigation';
import { categoriesOf, markOf, withoutZeros } from '../kit/results';
import { rootStyle } from '../kit/root-style';
import { selectEvent } from '../kit/select-event';
import { SCROLLBAR } from '../kit/sheet';
import type { TableOptions } from './definition';
import { Heading } from './Heading';
import { barRoom, columnWidths, figureColumns, ownUnit, pagingOf } from './layout';
import { Pager } from './Pager';
import { pivotOf } from './pivot';
import { nextSort, rowsWithGaps, sortedRows, totalLabel, type Sort } from './rows';
import './table.css';

/** A longer picture would be too large to open. The pager says how many rows there are. */
const MOST_IN_A_FILE = 500;

export default function Table(view: WidgetViewProps<TableOptions>): ReactNode {
  const { title, data, options, size, direction, emit } = view;
  const [sort, setSort] = useState<Sort>();
  const [wantedPage, setPage] = useState(0);
  const [focused, setFocused] = useState(0);
  const { result, pivot, oneUnit } = useMemo(() => {
    const flat = options.showZeros ? data.main : withoutZeros(data.main);
    const turned = options.pivot ? pivotOf(flat, data, options.showTotal) : undefined;
    return { result: turned?.result ?? flat, pivot: turned?.columns, oneUnit: turned?.oneUnit };
  }, [data, options]);
  const rows = useMemo(() => sortedRows(result, rowsWithGaps(result), sort), [result, sort]);
  const figures = useMemo(
    () =>
      figureColumns(result, !options.showTableHeader, options.fontSize).map((column) =>
        oneUnit ? { ...column, unit: '' } : column,
      ),
    [result, options, oneUnit],
  );
  const { groupings, measures, truncated } = result;

  const widths = columnWidths(
    result,
    figures,
    size.width - (options.tableRowCount ? SCROLLBAR : 0),
    options.fontSize,
  );
  const wide = sum(widths) > size.width + 0.5;
  const { pageSize, paged, rowHeight } = pagingOf(
    rows.length,
    size.height - (wide ? SCROLLBAR : 0),
    view.whole ? { ...options, tableRowCount: MOST_IN_A_FILE } : options,
    truncated,
  );
  const page = Math.min(wantedPage, Math.max(0, Math.ceil(rows.length / pageSize) - 1));
  const shown = rows.slice(page * pageSize, (page + 1) * pageSize);
  const totals: ResultRow = {
    at: [],
    values: measures.map(({ total }) => total),
    reasons: measures.map(({ totalReason }) => totalReason ?? null),
  };
  const places = [...shown, ...(options.showTotal ? [totals] : [])].flatMap(({ values }, row) =>
    values.flatMap((value, column) => (value === null ? [] : [{ row, column }])),
  );

  function onKeyDown(event: KeyboardEvent<HTMLElement>, from: number): void {
    const next = placeAfterKey(places, from, event.key, direction);
    if (next === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    event.currentTarget.closest('table')?.querySelectorAll<HTMLElement>('td button')[next]?.focus();
  }

  function figureCells(row: ResultRow, position: number): ReactNode {
    const categories = categoriesOf(result, row);
    const barred =
      options.showBars && !pivot && row !== totals && !categories.some(({ other }) => other);
    return figures.map((column, measure) => {
      const value = row.values[measure] ?? null;
      if (value === null) {
        const reason = row.reasons?.[measure];
        return (
          <td
            key={measure}
            className="widget-table-gap"
            title={reason ? kitMessages.reasons[reason] : kitMessages.noData}
          >
            {column.format(null)}
          </td>
        );
      }
      const stands = pivot?.[measure] ?? { measure, categories: [] };
      const mark = {
        ...stands,
        categories: [...markOf(0, categories).categories, ...stands.categories],
      };
      const place = places.findIndex((each) => each.row === position && each.column === measure);
      const comparable = barred && !measures[measure]?.mixedUnits && !measures[measure]?.benchmark;
      const room = comparable ? barRoom(widths[groupings.length + measure] ?? 0, column) : 0;
      const { start, length } = column.bar(value);
      const background = measureColor(paintOf(view), result, measure);
      return (
        <td key={measure} data-total={pivot && stands.categories.length === 0}>
          <button
            type="button"
            tabIndex={place === Math.min(focused, places.length - 1) ? 0 : -1}
            onFocus={() => setFocused(place)}
            onKeyDown={(event) => onKeyDown(event, place)}
            onClick={(event) => emit(selectEvent(mark, event))}
          >
            {room > 0 && (
              <i style={{ marginInlineStart: start * room, width: length * room, background }} />
            )}
            <span dir="ltr" style={{ minWidth: column.figureWidth }}>
              {column.format(value, ownUnit(result, row, measure))}
            </span>
          </button>
        </td>
      );
    });
  }

  const headings: { title: string; unit?: string }[] = [...groupings, ...figures];
  return (
    <div dir={direction} className="widget widget-table" data-wide={wide} style={rootStyle(view)}>
      <div className="widget-table-scroll">
        <table
          aria-label={title}
          style={{
            fontSize: options.fontSize,
            width: Math.floor(sum(widths)),
            lineHeight: `${rowHeight - 1}px`,
          }}
        >
          <colgroup>
            {widths.map((width, column) => (
              <col key={column} style={{ width: Math.floor(width) }} />
            ))}
          </colgroup>
          {options.showTableHeader && (
            <thead>
              <tr>
                {headings.map((heading, column) => (
                  <Heading
                    key={column}
                    title={heading.title}
                    unit={heading.unit}
                    sort={sort?.column === column ? sort : undefined}
                    onSort={() => {
                      setSort(nextSort(sort, column, column >= groupings.length));
                      setPage(0);
                    }}
                  />
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {shown.map((row, position) => (
              <tr key={position}>
                {groupings.map(({ categories }, column) => (
                  <Name key={column} text={categories[row.at[column] ?? -1]?.label ?? ''} />
                ))}
                {figureCells(row, position)}
              </tr>
            ))}
          </tbody>
          {options.showTotal && (
            <tfoot>
              <tr>
                {groupings.length > 0 && <Name text={totalLabel(result)} span={groupings.length} />}
                {figureCells(totals, shown.length)}
              </tr>
            </tfoot>
          )}
        </table>
      </div>
      {paged && (
        <Pager
          page={page}
          pageSize={pageSize}
          count={rows.length}
          truncated={truncated}
          onTurn={setPage}
        />
      )}
    </div>
  );
}

function Name({ text, span }: { text: string; span?: number }): ReactNode {
  return (
    <th scope="row" colSpan={span} title={text}>
      <span dir="auto">{text}</span>
    </th>
  );
}
