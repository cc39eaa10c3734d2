import { openAsBlob } from 'node:fs';
import { parseArgs } from 'node:util';
import { ApiError } from '../../contract/client';
import { VIEW_EXISTS, viewFilesApi, type Existing } from '../../contract/view-files';
import { Refusal } from '../platform/errors';
import type { Command } from './command';
import { oneFile } from './data-file';
import { inOrganisation, remoteAt } from './remote';

const OUTCOMES = { created: 'Created', replaced: 'Replaced', unchanged: 'No change to' };

export const command: Command = {
  usage: 'dashboard import FILE [--replace | --keep-both] [--organisation NAME] --url URL',
  summary:
    'Creates or replaces a dashboard from its JSON, as the user whose token is in TESSERA_TOKEN.',
  async run(args, { env }) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        replace: { type: 'boolean' },
        'keep-both': { type: 'boolean' },
        organisation: { type: 'string' },
        url: { type: 'string' },
      },
    });
    if (values.replace && values['keep-both'])
      throw new Refusal('Give --replace or --keep-both, not both.');
    const file = await openAsBlob(await oneFile(positionals));
    const { client, organisation } = await inOrganisation(
      remoteAt(values.url, env),
      values.organisation,
    );
    const existing: Existing = values.replace
      ? 'replace'
      : values['keep-both']
        ? 'keep'
        : undefined;
    const { perspective, outcome, warnings } = await client(
      viewFilesApi.import,
      { query: { existing } },
      { file },
    ).catch((error: unknown) => {
      const exists = error instanceof ApiError && error.body.code === VIEW_EXISTS;
      throw exists ? new Refusal(`${error.message} Add --replace or --keep-both.`) : error;
    });
    for (const warning of warnings) console.error(`Warning: ${warning}`);
    console.log(
      `${OUTCOMES[outcome]} "${perspective.viewTitle}", dashboard ${perspective.viewId} of ${organisation}.`,
    );
    return 0;
  },
};
