import './dashboard.css';

export { ChartBody } from './ChartBody';
export { Dashboard } from './Dashboard';
export { FilterBar } from './FilterBar';
export { FilterChips } from './FilterChips';
export { toFilters, toPicks } from './picks';
export type { Scope } from './scope';
export { SharedColors } from './SharedColors';
export { Tile, type ChartChange } from './Tile';
export { useResults } from './use-results';
export { useFields } from './use-fields';
