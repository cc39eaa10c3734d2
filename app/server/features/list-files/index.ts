export { readHeadings, type ListFile } from './headings';
export { readListFile, readListTask, type TextRow } from './read-task';
