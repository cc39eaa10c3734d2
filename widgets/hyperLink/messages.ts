export const messages = {
  noLink: 'Choose where this link leads in its settings.',
  newTab: (label: string, host: string): string => `${label} (opens ${host} in a new tab)`,
};
