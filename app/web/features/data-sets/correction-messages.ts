export const correctionMessages = {
  orHere: ', or correct the cells here. An empty figure counts as missing.',
  correctTo: 'Correct to',
  correct: 'Correct',
  correctRow: (row: string): string => `Correct row ${row}`,
  asInFile: 'Write it as the file would. Left empty, it counts as missing.',
  cell: (column: string, row: string): string => `${column} in row ${row}`,
  apply: (count: number): string =>
    count > 1 ? `Apply ${count} corrections` : 'Apply the correction',
  title: 'Corrected cells',
  cells: 'Old and new values',
  help: 'The original file is kept as it was uploaded.',
  was: 'In the file',
  now: 'Corrected to',
  by: 'By',
  empty: 'Empty',
  undo: 'Undo',
  undoOf: (column: string, row: string): string => `Undo the correction of ${column} in row ${row}`,
};
