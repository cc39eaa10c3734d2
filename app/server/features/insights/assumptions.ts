import {
  PLACEHOLDERS,
  type AssumptionName,
  type Assumptions,
  type OwnAssumptions,
  type RevisedAssumptions,
} from '../../../contract/insights';
import type { Actor } from '../../platform/actor';
import { raiseFactVersion } from '../../platform/facts';
import { changeSetting, loadSetting, type Setting } from '../../platform/settings';

const NO_AMOUNTS = { dayCost: null, leaverCost: null };

const SETTING: Setting<{ own: OwnAssumptions; currency: string | null }> = {
  name: 'costAssumptions',
  title: 'Cost assumptions',
  standard: {
    own: { ...NO_AMOUNTS, outputLost: null, workingDays: null, dayHours: null },
    currency: null,
  },
};

/** Amounts that were given in another currency would be wrong in this one. */
export async function loadOwnAssumptions(actor: Actor): Promise<RevisedAssumptions> {
  const { value, revision } = await loadSetting(actor, SETTING);
  const isForeign = value.currency !== actor.organisation.currency;
  return { ...value.own, ...(isForeign && NO_AMOUNTS), revision };
}

export async function assumptionsInUse(actor: Actor): Promise<Assumptions> {
  const own = await loadOwnAssumptions(actor);
  const used = (name: AssumptionName): number => own[name] ?? PLACEHOLDERS[name];
  return {
    dayCost: used('dayCost'),
    leaverCost: used('leaverCost'),
    outputLost: used('outputLost'),
    workingDays: used('workingDays'),
    dayHours: used('dayHours'),
  };
}

export function saveAssumptions(
  actor: Actor,
  { revision, ...own }: RevisedAssumptions,
): Promise<void> {
  return changeSetting(actor, SETTING, revision, async (_, scope) => {
    await raiseFactVersion(scope, 'costs');
    await raiseFactVersion(scope, 'productivity');
    return { own, currency: actor.organisation.currency };
  });
}
