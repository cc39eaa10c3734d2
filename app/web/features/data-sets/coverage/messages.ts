import type { CoverageState } from '../../../../contract/coverage';

export const coverageMessages = {
  coverage: 'Coverage',
  indicator: 'Indicator',
  location: 'Location',
  noLocation: 'No location',
  searchLocations: 'Search locations',
  faultyOnly: 'Only gaps and outliers',
  earlier: 'Earlier months',
  later: 'Later months',
  gridOf: (indicator: string): string => `${indicator} by location and month`,
  figuresIn: (unit: string): string => `Figures in ${unit}`,
  complete: 'Reported',
  locations: 'Locations',
  gaps: 'Gaps',
  outliers: 'Outliers',
  legend: 'Legend',
  states: {
    reported: 'Reported',
    spread: 'Part of a quarter or year',
    gap: 'Gap',
    outlier: 'Outlier',
    none: 'Not expected',
  } satisfies Record<CoverageState, string>,
  nothing: 'No records of this indicator',
  nothingHelp: 'Choose another, or upload a file that has it.',
  noFaults: 'No gaps or outliers in these months',
};
