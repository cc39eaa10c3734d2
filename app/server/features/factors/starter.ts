import type { FactorSet } from '../../../contract/factors';

export const STARTER_SETS: FactorSet[] = [];
