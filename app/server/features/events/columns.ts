import { faultOf, isEmissionsUnit } from '../../../contract/event-rules';
import { DEFAULT_SEGMENT, USUAL_INDICATORS, type EventFields } from '../../../contract/events';
import type { WantedIndicator } from '../../../contract/wanted-indicators';
import { Refusal } from '../../platform/errors';
import { indicatorsOf, type StoredEvent } from './store';

export type Columns = Omit<
  StoredEvent,
  'id' | 'organisation_id' | 'created_at' | 'modified_at' | 'revision'
>;

const PURCHASED_GOODS = 1;

/** Always in one order, so that two lists can be compared as text. */
function tidied({ key, name, unit, isRequired, scope3Category }: WantedIndicator): WantedIndicator {
  const category = isEmissionsUnit(unit) ? (scope3Category ?? PURCHASED_GOODS) : undefined;
  return { key, name, unit, isRequired, scope3Category: category };
}

/** What was sent, laid over what is stored, and checked as a whole. */
export function columnsOf(fields: EventFields, stored?: StoredEvent): Columns {
  const { name, from, to, supplierIds } = fields;
  const deadline = fields.deadline === undefined ? (stored?.deadline ?? null) : fields.deadline;
  const unstated = stored?.deadline ? indicatorsOf(stored) : USUAL_INDICATORS;
  const indicators = deadline ? (fields.indicators ?? unstated) : [];
  const fault = faultOf({ from, to, deadline, indicators });
  if (fault) throw new Refusal(fault.message);
  const keepsAudience = supplierIds === undefined && stored?.deadline;
  return {
    name,
    description: fields.description ?? stored?.description ?? '',
    segment: (fields.segment ?? stored?.segment) || DEFAULT_SEGMENT,
    first_day: from.slice(0, 10),
    last_day: to.slice(0, 10),
    first_time: from.slice(11) || null,
    last_time: to.slice(11) || null,
    deadline,
    indicators: JSON.stringify(indicators.map(tidied)),
    asks_everyone: deadline ? (keepsAudience ? stored.asks_everyone : Number(!supplierIds)) : 0,
  };
}
