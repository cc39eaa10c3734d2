import type { WidgetDefinition } from 'tessera-esg/registry';
import { messages } from './messages.js';

/** The story for each of the conformance suite's cases that has one, by the start of its name. */
export const CASE_OF: Record<string, string> = {
  Empty: 'empty',
  OneRow: 'one row',
  Nulls: 'nulls',
  Negatives: 'negatives',
  TenThousandRows: '10,000 rows',
  LongLabels: 'long labels',
  ArabicLabels: 'Arabic labels',
};

/** The stories that a widget gets without writing any. An example of the same name replaces one. */
export function generatedStories({ slots, queries }: WidgetDefinition): string[] {
  const showsData = Object.keys(slots).length > 0 || queries !== undefined;
  return ['Typical', 'Smallest', ...(showsData ? [...Object.keys(CASE_OF), 'YourCsv'] : [])];
}

export function storyName(exportName: string): string {
  const words = exportName
    .replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
    .replace(/ [A-Z](?=[a-z])/g, (start) => start.toLowerCase());
  return messages.storyNames[exportName] ?? words;
}
