import type { NamedKind, PlaceKind } from '../../../../contract/catalogue';

const PLURALS: Record<NamedKind, string> = {
  indicator: 'indicators',
  location: 'locations',
  department: 'departments',
  company: 'companies',
};

export const catalogueMessages = {
  places: 'Places',
  kind: 'Kind of place',
  kinds: {
    location: 'Locations',
    department: 'Departments',
    company: 'Companies',
  } satisfies Record<PlaceKind, string>,
  name: 'Name',
  alsoWritten: (names: string[]): string => `Also written ${names.join(', ')}`,

  merge: 'Merge',
  mergeNamed: (name: string): string => `Merge spellings of ${name}`,
  mergeTitle: (name: string): string => `Spellings of ${name}`,
  mergeHelp: (name: string): string =>
    `A merged name counts as ${name} in every chart and later file. You can undo a merge.`,
  mergeWidens: 'Anyone restricted to one of the two will see the records of both.',
  merged: 'Merged',
  undo: 'Undo',
  undoNamed: (name: string): string => `Undo the merge of ${name}`,
  undone: (name: string): string => `${name} stands alone again.`,
  findOther: (kind: NamedKind): string => `Search the other ${PLURALS[kind]}`,
  searchForMore: 'Search to see the rest.',
  noOthers: 'No other name matches.',
  mergeInto: (from: string, into: string): string => `Merge ${from} into ${into}`,
  mergedInto: (from: string, into: string): string => `${from} now counts as ${into}.`,
  duplicates: (count: number): string =>
    count === 1 ? 'Two names look alike' : `${count} pairs of names look alike`,
  keep: (name: string): string => `Keep ${name}`,
  keepHelp: 'If they are the same thing, choose the spelling to keep. You can undo it.',
  and: 'and',

  targets: 'Targets',
  targetsNamed: (name: string): string => `Targets for ${name}`,
  year: 'Year',
  place: 'For',
  organisation: 'The whole organisation',
  target: 'Target',
  targetIn: (unit: string): string => `Target (${unit})`,
  setTarget: 'Set target',
  changeNamed: (what: string): string => `Change the target for ${what}`,
  removeNamed: (what: string): string => `Remove the target for ${what}`,
  noTargets: 'No targets yet.',
  targetSaved: 'The target was saved.',
  targetRemoved: 'The target was removed.',
  needsNumber: 'Type a number.',
  needsYear: (first: number, last: number): string => `From ${first} to ${last}.`,
  yearStarts: (month: string): string => `From ${month}`,
  tooLarge: 'That is too large.',
  reads: {
    sum: 'The total for the year. Each month that has figures is set against a twelfth of it.',
    level: 'The level to be at. Every month of the year is set against all of it.',
    other: 'Every month of the year is set against it, and so is each location without its own.',
  },
  recordsFirst: 'A Target column in your files comes first.',
};
