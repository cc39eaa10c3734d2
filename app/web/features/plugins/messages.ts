export const messages = {
  refused: (count: number): string =>
    count === 1 ? '1 plugin was not loaded' : `${count} plugins were not loaded`,
  folder: (name: string): string => `plugins/${name}`,
  remedy: 'Fix or remove each in the data folder, then restart Tessera.',
  failedHere: (cause: string): string => `Its definition failed to load in the page: ${cause}`,
  noStyles: "This widget's styles could not be loaded.",
};
