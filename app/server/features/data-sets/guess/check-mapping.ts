import {
  DATE_FIELDS,
  LABEL_FIELDS,
  NUMBER_FIELDS,
  type Field,
  type MappingHints,
} from '../../../../contract/data-set-mapping';
import { Refusal } from '../../../platform/errors';
import { anyPeriod, isPartOfYear, isTimeOfDay } from '../read/periods';

const FIELDS_BY_ROLE: Partial<Record<string, readonly Field[]>> = {
  date: DATE_FIELDS,
  label: LABEL_FIELDS,
  value: NUMBER_FIELDS,
};

/** Refuses a mapping that contradicts itself, whatever the file holds. */
export function checkMapping({ columns = [], period }: MappingHints): void {
  const example = 'Write it like 2024, 2024-03 or Q1 2024.';
  if (period && !anyPeriod(period)) throw new Refusal(`"${period}" is not a period. ${example}`);
  for (const column of columns) {
    const { heading, role, field } = column;
    const readers = [anyPeriod, isPartOfYear, isTimeOfDay];
    if (column.period && !readers.some((reads) => reads(column.period ?? ''))) {
      throw new Refusal(`The period of "${heading}" cannot be read. ${example}`);
    }
    if (column.since && column.cumulative) {
      throw new Refusal(`"${heading}" cannot both follow "${column.since}" and be cumulative.`);
    }
    if (!field) continue;
    if (!FIELDS_BY_ROLE[role]?.includes(field)) {
      throw new Refusal(`"${heading}" has the role ${role}, so it cannot feed ${field}.`);
    }
    const rival = columns.find((other) => other !== column && other.field === field);
    if (rival) {
      throw new Refusal(`"${heading}" and "${rival.heading}" both feed ${field}. Choose one.`);
    }
  }
}
