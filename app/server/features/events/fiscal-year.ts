import { shiftDays, shiftMonths, todayIn } from 'tessera-esg/registry';
import type { Organisation } from '../../../contract/accounts';
import type { FiscalYear } from '../../../contract/events';
import type { Actor } from '../../platform/actor';
import { updateOrganisation } from '../accounts';

export function fiscalYearOf(
  { fiscalYearStart, timeZone, revision }: Organisation,
  now: Date,
): FiscalYear {
  const today = todayIn(timeZone, now);
  const thisYears = `${today.slice(0, 4)}-${fiscalYearStart}`;
  const from = thisYears > today ? shiftMonths(thisYears, -12) : thisYears;
  return { fiscalYearStart, from, to: shiftDays(shiftMonths(from, 12), -1), revision };
}

export async function setFiscalYear(
  actor: Actor,
  {
    fiscalYearStart,
    revision = actor.organisation.revision,
  }: { fiscalYearStart: string; revision?: number },
): Promise<Organisation> {
  const { name, timeZone } = actor.organisation;
  return updateOrganisation(actor, { name, timeZone, fiscalYearStart, revision });
}
