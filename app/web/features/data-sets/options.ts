import type { OptionProps } from '@blueprintjs/core';

/** The choices of a list, from a table of values and their words. */
export function optionsOf(labels: Record<string, string>): OptionProps<string>[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}
