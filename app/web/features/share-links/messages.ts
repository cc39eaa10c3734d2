const EXPIRIES: Record<number, string> = {
  1: '1 day',
  7: '7 days',
  30: '30 days',
  90: '90 days',
  365: '1 year',
};

export const messages = {
  title: 'Share a link',
  help: 'Anyone who has the link can read this dashboard without signing in. They see what you are allowed to see, but no source rows.',
  shows: 'It will show',
  rolling: (label: string): string => `${label}, moving on with the calendar`,
  leftOut: 'A picked date, or a filter sent to a tag, is not part of a link.',
  name: 'Who is it for?',
  expiry: 'Expires after',
  expiries: EXPIRIES,
  explorable: 'Readers may change the dates, and click charts to filter',
  create: 'Create link',
  link: 'Link',
  embed: 'Embed in another site',
  another: 'Make another',
  thisComputer: 'This address works on this computer only. An operator can set a public one.',

  links: 'Links to this dashboard',
  noLinks: 'There are none yet.',
  unnamed: (id: number): string => `Link ${id}`,
  state: {
    active: (when: string): string => `Expires ${when}`,
    expired: (when: string): string => `Expired ${when}`,
    revoked: (): string => 'Revoked',
  },
  by: (name: string): string => `by ${name}`,
  show: 'Show',
  showNamed: (name: string): string => `Show ${name}`,
  revoke: 'Revoke',
  revokeNamed: (name: string): string => `Revoke ${name}`,
  revokeTitle: 'Revoke link',
  revokeQuestion: (name: string): string =>
    `Revoke “${name}”? It stops working at once, also where it is embedded.`,
  revoked: 'Link revoked',

  ended: 'This link no longer works',
  endedHelp: 'It has expired or was withdrawn. Ask whoever sent it for a new one.',
  sample: 'This is sample data, made up to show what Tessera does.',
  empty: 'This dashboard is empty',
  download: 'Download',
};
