import { FormGroup } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { Filter } from 'tessera-esg/registry';
import { sideOf, type Side } from '../../../contract/calculations';
import type { Fields } from '../../../contract/query';
import { baseField } from '../../../contract/suggestions';
import { FilterList } from './FilterList';
import { MeasureSelect } from './MeasureSelect';

interface SideEditorProps {
  label: string;
  side: Side;
  fields: Fields;
  within: Filter[];
  onChange: (side: Side) => void;
}

function filtered(side: Side, filters: Filter[]): Side {
  const { filters: old, ...scope } = typeof side === 'string' ? { member: side, filters } : side;
  if (filters.length > 0) return { ...scope, filters };
  return Object.keys(scope).length > 1 ? scope : scope.member;
}

/** One side of a calculation: what is added up, and which of its records. */
export function SideEditor({ label, side, fields, within, onChange }: SideEditorProps): ReactNode {
  const filters = typeof side === 'string' ? [] : (side.filters ?? []);
  return (
    <div role="group" aria-label={label}>
      <FormGroup label={label} contentClassName="picker">
        <MeasureSelect
          label={label}
          measure={filtered(side, [])}
          fields={{ ...fields, measures: fields.measures.filter(sideOf) }}
          onChange={(field) => onChange(filtered(sideOf(field) ?? side, filters))}
        />
        <FilterList
          {...{ filters, fields, within }}
          measures={[baseField(fields, side)]}
          onChange={(next) => onChange(filtered(side, next))}
        />
      </FormGroup>
    </div>
  );
}
