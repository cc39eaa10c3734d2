import { HTMLSelect } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { unitLabel, type Measure } from 'tessera-esg/registry';
import { canMix } from '../../../contract/cubes';
import type { Fields, MeasureField } from '../../../contract/query';
import { fieldOf, measureTitle } from '../../../contract/suggestions';

interface MeasureSelectProps {
  label: string;
  measure: Measure;
  fields: Fields;
  /** Listed, but not to be chosen. */
  taken?: MeasureField[];
  /** The measures that it must share a query with. */
  beside?: Measure[];
  onChange: (field: MeasureField) => void;
}

const labelOf = ({ title, unit }: MeasureField): string =>
  unit ? `${title} (${unitLabel(unit)})` : title;

/** The fields under their headings. A measure that is none of them is listed first. */
export function MeasureSelect({
  label,
  measure,
  fields,
  taken = [],
  beside = [],
  onChange,
}: MeasureSelectProps): ReactNode {
  const all = fields.measures;
  const field = fieldOf(fields, measure);
  return (
    <HTMLSelect
      fill
      aria-label={label}
      value={field ? all.indexOf(field) : -1}
      onChange={({ target }) => {
        const chosen = all[Number(target.value)];
        if (chosen) onChange(chosen);
      }}
    >
      {!field && <option value={-1}>{measureTitle(fields, measure)}</option>}
      {[...new Set(all.map(({ group }) => group))].map((group) => (
        <optgroup key={group} label={group}>
          {all.map(
            (each, position) =>
              each.group === group && (
                <option
                  key={position}
                  value={position}
                  disabled={
                    each !== field && (taken.includes(each) || !canMix(each.measure, ...beside))
                  }
                >
                  {labelOf(each)}
                </option>
              ),
          )}
        </optgroup>
      ))}
    </HTMLSelect>
  );
}
