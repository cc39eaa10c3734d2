import { Button } from '@blueprintjs/core';
import { Cross, Plus } from '@blueprintjs/icons';
import { useId, useRef, type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import {
  MOST_TYPED_ROWS,
  type DataMeta,
  type TypedField,
} from '../../../../contract/data-set-sources';
import { useServices } from '../../../ui/services';
import { FigureCell } from './FigureCell';
import { indicatorNamed, rowAfter, withCell, withPasted, type FigureRow } from './figure-rows';
import { sourceWords as words } from './messages';

interface Props {
  rows: FigureRow[];
  fields: readonly TypedField[];
  /** What the cells suggest. Anything else can be typed too. */
  choices: Pick<DataMeta, 'indicators' | 'places' | 'units'> & { periods: string[] };
  problemOf: (row: FigureRow, field: TypedField) => string | undefined;
  onChange: (rows: FigureRow[]) => void;
}

/** Rows of figures to type. It keeps and sends nothing, so any form can hold it. */
export function FigureRows({ rows, fields, choices, problemOf, onChange }: Props): ReactNode {
  const { notices } = useServices();
  const id = useId();
  const list = useRef<HTMLOListElement>(null);
  const { indicators, places, units, periods } = choices;
  const suggestions: Record<TypedField, string[]> = {
    ...places,
    indicator: indicators.map(({ name }) => name),
    period: periods,
    value: ['Yes', 'No'],
    unit: units,
  };

  function show(changed: FigureRow[], focused: number): void {
    if (changed.length > MOST_TYPED_ROWS) return notices.error(words.tooManyRows(MOST_TYPED_ROWS));
    flushSync(() => onChange(changed));
    list.current?.children[focused]?.querySelector('input')?.focus();
  }
  const add = (): void => show([...rows, rowAfter(rows)], rows.length);
  function remove(at: number): void {
    const left = rows.length > 1 ? rows.toSpliced(at, 1) : [rowAfter([])];
    show(left, Math.min(at, left.length - 1));
  }

  /** Enter goes to whatever the row still lacks, and then to the next row. */
  function onKeyDown(event: KeyboardEvent, at: number, field: TypedField): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    const row = rows[at];
    const isWanted = (next: TypedField): boolean =>
      !row?.[next] && (next !== 'unit' || !/^(yes|no|y|n)$/i.test(row?.value ?? ''));
    const next = fields.findIndex((one, to) => to > fields.indexOf(field) && isWanted(one));
    if (next >= 0) list.current?.children[at]?.querySelectorAll('input')[next]?.focus();
    else if (at === rows.length - 1) add();
    else show(rows, at + 1);
  }

  function onPaste(event: ClipboardEvent, at: number, field: TypedField): void {
    const text = event.clipboardData.getData('text/plain').replace(/[\r\n]+$/, '');
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    const lines = text.split(/\r?\n/, MOST_TYPED_ROWS + 1);
    const from = fields.slice(fields.indexOf(field));
    show(withPasted(rows, at, from, lines, indicators), at + lines.length - 1);
  }

  return (
    <div className="upload-body figure-rows">
      <ol ref={list}>
        {rows.map((row, at) => {
          const known = indicatorNamed(indicators, row.indicator);
          const examples = { ...words.examples, value: known?.binary ? words.yesOrNo : '' };
          return (
            <li key={row.key}>
              {fields.map((field) => (
                <FigureCell
                  key={field}
                  field={field}
                  row={at + 1}
                  value={row[field]}
                  problem={problemOf(row, field)}
                  placeholder={at === 0 || field === 'value' ? examples[field] : undefined}
                  list={field !== 'value' || known?.binary ? id + field : undefined}
                  onValueChange={(text) =>
                    onChange(rows.with(at, withCell(row, field, text, indicators)))
                  }
                  onKeyDown={(event) => onKeyDown(event, at, field)}
                  onPaste={(event) => onPaste(event, at, field)}
                />
              ))}
              <Button
                variant="minimal"
                icon={<Cross />}
                aria-label={words.removeRow(at + 1)}
                onClick={() => remove(at)}
              />
            </li>
          );
        })}
      </ol>
      <Button icon={<Plus />} text={words.addRow} onClick={add} />
      {fields.map((field) => (
        <datalist key={field} id={id + field}>
          {suggestions[field].map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      ))}
    </div>
  );
}
