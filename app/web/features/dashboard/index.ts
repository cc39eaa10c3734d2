import './dashboard.css';

export { ChartBody } from './ChartBody';
export { Dashboard } from './Dashboard';
export { DashboardGrid } from './DashboardGrid';
export { FilterBar } from './FilterBar';
export { FilterChips } from './FilterChips';
export { NO_PICKS, toFilters } from '../../../contract/scope';
export { toPicks } from './to-picks';
export type { Scope } from './scope';
export { SharedColors } from './SharedColors';
export { Tile, type ChartChange } from './Tile';
export { ValuePicker } from './ValuePicker';
export { useLiveData } from './use-live-data';
export { usePicks } from './use-picks';
export { useResults } from './use-results';
export { dataSetOf, useFields } from './use-fields';
