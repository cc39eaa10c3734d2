import type { ListedState } from '../../../../contract/data-sets';

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const qualityMessages = {
  states: {
    '': 'Any status',
    completed: 'Confirmed',
    unfinished: 'Unfinished',
    replaced: 'Replaced',
    withdrawn: 'Withdrawn',
  } satisfies Record<ListedState | '', string>,
  menuFor: (name: string): string => `More for ${name}`,
  download: 'Download the original',
  tookFrom: (records: number): string => `Replaces ${counted(records, 'record')} of`,
  gaveTo: (records: number): string => `${counted(records, 'record')} replaced by`,

  replace: 'Replace',
  replaceTitle: (name: string): string => `Replace ${name}`,
  dropNew: 'Drop the new file here',
  replaceHelp: 'Nothing changes until you confirm the preview.',
  withdraw: 'Withdraw',
  withdrawTitle: (name: string): string => `Withdraw ${name}?`,
  withdrawQuestion: (replacedOthers: boolean): string =>
    `Its figures will leave every dashboard${replacedOthers ? ', and those that it replaced will count again' : ''}. The file is kept, and you can restore it.`,
  withdrawn: 'The data set was withdrawn.',
  restore: 'Restore',
  restoreTitle: (name: string): string => `Restore ${name}?`,
  restoreClear: 'It overlaps nothing. Its figures will count again in every dashboard.',
  restored: 'The data set was restored.',
  setAside: {
    withdrawn: 'This data set is withdrawn',
    replaced: 'This data set has been replaced',
  },
  setAsideHelp: 'Its figures do not count in any dashboard. The file is kept.',
  inUse: 'This data set',
  inUseHelp: 'Replace it with a corrected file, or withdraw its figures. Both can be undone.',

  checking: 'Comparing with the data you already have',
  checkFailed:
    'This file could not be compared with your other data, so confirming it keeps everything.',
  replacing: (name: string, records: number): string =>
    `Confirming replaces ${name}, and its ${counted(records, 'record')} will stop counting.`,
  doNotReplace: 'Do not replace it',
  overlaps: 'Some of this is already here',
  overlapsHelp: 'The same indicators and places, for the same dates.',
  indicator: 'Indicator',
  older: 'Already here',
  newer: 'In this file',
  average: 'Average',
  atLocations: (count: number): string => counted(count, 'location'),
  longer: (names: string): string =>
    `The older figures for ${names} run beyond the dates of this file's. Replacing drops them whole.`,
  choice: 'What should happen?',
  choices: {
    replace: 'Replace the older records',
    keep: 'Keep both',
  },
  replaceEffect: (records: number, whole: boolean): string =>
    `${counted(records, 'older record')} will stop counting.${whole ? '' : ' The others stay.'}`,
  keepEffect:
    'Both will count. Choose this if they measure different things, or if one is a meter and the other its bill: emissions then count only the meter.',
  chooseFirst: 'Choose what to do about the overlap',

  outliers: (count: number): string =>
    count === 1 ? 'One figure looks wrong' : `${counted(count, 'figure')} look wrong`,
  outliersHelp:
    'A slip of unit or decimal point is the usual cause. What you do not correct counts as it stands.',
  outliersListed: (shown: number): string => `The ${shown} furthest out are listed.`,
  usual: 'Usually',
  usualRange: (low: string, high: string): string => `${low} to ${high}`,
};
