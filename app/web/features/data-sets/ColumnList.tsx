import { HTMLSelect, InputGroup } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { carried, type ColumnMapping } from '../../../contract/data-set-mapping';
import { isMeasured, keyOf, labelOf, noteOn, USE_GROUPS, withColumn } from './column-uses';
import { mappingMessages as messages } from './mapping-messages';

interface ColumnListProps {
  columns: ColumnMapping[];
  /** The positions of those to show. */
  shown: number[];
  examples: string[][];
  onChange: (columns: ColumnMapping[]) => void;
}

export function ColumnList({ columns, shown, examples, onChange }: ColumnListProps): ReactNode {
  const change = (column: ColumnMapping): void => onChange(withColumn(columns, column));
  return (
    <ul className="column-list">
      {columns.map(
        (column, at) =>
          shown.includes(at) && (
            <li key={column.heading} data-role={column.role}>
              <div className="column-source">
                <strong>
                  <bdi>{column.heading}</bdi>
                </strong>
                <span className="muted one-line" dir="auto">
                  {examples[at]?.join('  ·  ')}
                </span>
              </div>
              <UseSelect column={column} onChange={change} />
              {isMeasured(column) ? (
                <NameAndUnit column={column} columns={columns} onChange={change} />
              ) : (
                <span className="muted column-note">
                  <bdi>{noteOn(column)}</bdi>
                </span>
              )}
            </li>
          ),
      )}
    </ul>
  );
}

interface ColumnProps {
  column: ColumnMapping;
  onChange: (column: ColumnMapping) => void;
}

function UseSelect({ column, onChange }: ColumnProps): ReactNode {
  const choose = (key: string): void => {
    const use = USE_GROUPS.flatMap(([, uses]) => uses).find((each) => keyOf(each) === key);
    if (use)
      onChange({
        ...column,
        field: undefined,
        cumulative: undefined,
        since: undefined,
        times: undefined,
        ...use,
      });
  };
  return (
    <HTMLSelect
      fill
      aria-label={messages.useOf(column.heading)}
      value={keyOf(column)}
      onChange={({ target }) => choose(target.value)}
    >
      {USE_GROUPS.map(([title, uses]) => (
        <optgroup key={title} label={title}>
          {uses.map((use) => (
            <option key={keyOf(use)} value={keyOf(use)}>
              {labelOf(use)}
            </option>
          ))}
        </optgroup>
      ))}
    </HTMLSelect>
  );
}

function NameAndUnit({
  column,
  columns,
  onChange,
}: ColumnProps & { columns: ColumnMapping[] }): ReactNode {
  const { heading, indicator, unit, period, since, cumulative, scale, times } = column;
  const loads = columns.flatMap((load) => {
    const product = carried(column, load);
    return product
      ? { value: load.heading, label: messages.timesLoad(load.heading, product.unit) }
      : [];
  });
  const [named, hasUnits] = ['indicator', 'unit'].map((wanted) =>
    columns.some(({ field }) => field === wanted),
  );
  const note = [
    period && messages.forPeriod(period),
    scale && messages.times(scale),
    since && messages.less(since),
    cumulative && messages.rise,
  ]
    .filter(Boolean)
    .join('. ');
  return (
    <div className="column-value">
      <InputGroup
        dir="auto"
        aria-label={messages.nameOf(heading)}
        placeholder={named ? messages.fromColumn : heading}
        value={indicator ?? ''}
        onValueChange={(text) => onChange({ ...column, indicator: text || undefined })}
      />
      <InputGroup
        dir="auto"
        aria-label={messages.unitOf(heading)}
        placeholder={hasUnits && unit === undefined ? messages.fromColumn : messages.noUnit}
        value={unit ?? ''}
        onValueChange={(text) => onChange({ ...column, unit: text || undefined })}
      />
      {(loads.length > 0 || times) && (
        <HTMLSelect
          fill
          className="column-value-note"
          aria-label={messages.loadOf(heading)}
          value={times ?? ''}
          options={[{ value: '', label: messages.distanceAlone }, ...loads]}
          onChange={({ target }) => onChange({ ...column, times: target.value || undefined })}
        />
      )}
      {note && <span className="muted column-note column-value-note">{note}</span>}
    </div>
  );
}
