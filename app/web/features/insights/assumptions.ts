import { formatValue } from 'tessera-esg/registry';
import type { AssumptionName } from '../../../contract/insights';

export const ASSUMPTION_NAMES: AssumptionName[] = [
  'dayCost',
  'leaverCost',
  'outputLost',
  'workingDays',
  'dayHours',
];

export const isAmount = (name: AssumptionName): boolean =>
  name === 'dayCost' || name === 'leaverCost';

export function formatAssumption(name: AssumptionName, value: number, currency: string): string {
  return formatValue(value, isAmount(name) ? currency : name === 'outputLost' ? '%' : null);
}
