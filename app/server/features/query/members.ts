import type { Actor } from '../../platform/actor';
import type { FactCube } from '../../platform/facts';
import type { Services } from '../../platform/services';
import { asDashboardReader, readableCubes } from './facts/reader';
import { MEASURES } from './plan/measures';
import { SEGMENTS } from './plan/plan';
import { withReader } from './store/reader';

/** Everything that an organisation's queries can name, whether or not it has records. */
export interface Members {
  /** Named with their cube. */
  measures: { name: string; title: string }[];
  dimensions: { name: string; title: string; ofEmissions?: boolean }[];
  segments: string[];
  /** False for someone who may read only cubes of facts. */
  ofRecords: boolean;
  factCubes: FactCube[];
}

export function listMembers(services: Services, actor: Actor): Promise<Members> {
  return withReader(services, actor, undefined, async ({ snapshot }) => ({
    measures: [...MEASURES].map(([name, { title }]) => ({ name, title })),
    dimensions: [{ name: 'date', title: 'Date' }, ...snapshot.dimensions],
    segments: SEGMENTS,
    ofRecords: !asDashboardReader(actor).onlyFacts,
    factCubes: readableCubes(services, actor),
  }));
}
