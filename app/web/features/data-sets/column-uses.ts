import {
  DATE_FIELDS,
  LABEL_FIELDS,
  NUMBER_FIELDS,
  type ColumnMapping,
  type ColumnRole,
  type Field,
} from '../../../contract/data-set-mapping';
import { mappingMessages as messages } from './mapping-messages';

/** A role and a field, which the user chooses as one. */
export type Use = Pick<ColumnMapping, 'role' | 'field' | 'cumulative'>;

const feeding = (role: ColumnRole, fields: readonly Field[]): Use[] =>
  fields.map((field) => ({ role, field }));

export const USE_GROUPS: [title: string, uses: Use[]][] = [
  [
    messages.groups.value,
    [{ role: 'value' }, { role: 'value', cumulative: true }, ...feeding('value', NUMBER_FIELDS)],
  ],
  [messages.groups.date, feeding('date', DATE_FIELDS)],
  [messages.groups.label, [{ role: 'label' }, ...feeding('label', LABEL_FIELDS)]],
  [
    messages.groups.other,
    [{ role: 'ignored' }, { role: 'identifier' }, { role: 'total' }, { role: 'restatement' }],
  ],
];

export const keyOf = ({ role, field, cumulative }: Use): string =>
  field ?? (cumulative ? 'cumulative' : role);

export function labelOf({ role, field, cumulative }: Use): string {
  if (cumulative) return messages.meterReadings;
  return field ? messages.fields[field] : messages.roles[role];
}

export const isUnused = ({ role }: Use): boolean => role === 'ignored' || role === 'identifier';

export const isMeasured = ({ role, field }: Use): boolean => role === 'value' && !field;

/** Why the column is used as it is, where that needs saying. */
export function noteOn({ role, field, of = [], reason }: ColumnMapping): string | undefined {
  if (role === 'restatement') return of.length > 0 ? messages.repeats(of) : undefined;
  if (role === 'total') return messages.addsUp(of);
  if (role === 'label' && !field) return messages.attribute;
  return role === 'ignored' && reason ? messages.reasons[reason] : undefined;
}

/** A field has one column, so the column that fed it before gives it up. */
export function withColumn(columns: ColumnMapping[], changed: ColumnMapping): ColumnMapping[] {
  return columns.map((column) => {
    if (column.heading === changed.heading) return changed;
    if (!changed.field || column.field !== changed.field) return column;
    return { heading: column.heading, role: column.role === 'label' ? 'label' : 'ignored' };
  });
}
