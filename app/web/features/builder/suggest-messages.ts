const quoted = (words: string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words.map((word) => `“${word}”`));

export const messages = {
  search: 'Describe a chart or find a widget',
  suggestions: 'Suggested charts',
  reading: 'How your words were read',
  readAs: 'read as',
  unknown: (words: string[]): string => `Nothing in your data matches ${quoted(words)}.`,
  nothing: 'No chart matches that.',
  found: (count: number): string => `${count} suggested ${count === 1 ? 'chart' : 'charts'}`,
  examples: 'Try',
  named: (title: string, widget: string): string => `${title} (${widget})`,
};
