import { PILLARS, type Pillar, type PillarChanges } from '../../../contract/pillars';
import type { Scope } from '../../platform/database';
import { changeSetting, loadSetting, type Setting } from '../../platform/settings';

type Changed = Partial<Pick<Pillar, 'description' | 'isEnabledForTenant'>>;

const CHANGES: Setting<Record<number, Changed>> = {
  name: 'pillars',
  title: 'Pillars',
  standard: {},
};

export const STANDARD_PILLARS = PILLARS.map(([name, description], at) => ({
  id: at + 1,
  name,
  description,
}));

export async function loadPillars(scope: Scope): Promise<{ data: Pillar[]; revision: number }> {
  const { value, revision } = await loadSetting(scope, CHANGES);
  const data = STANDARD_PILLARS.map((pillar) => ({
    ...pillar,
    pillarId: pillar.id,
    isEnabledForTenant: true,
    ...value[pillar.id],
  }));
  return { data, revision };
}

export function savePillars(scope: Scope, changes: PillarChanges): Promise<void> {
  return changeSetting(scope, CHANGES, changes.revision, (before) => {
    const after = { ...before };
    for (const { pillarId, isEnabledForTenant, ...given } of changes.newOrganizationalPillars) {
      const description = given.description ?? before[pillarId]?.description;
      after[pillarId] = { isEnabledForTenant, description };
    }
    return after;
  });
}
