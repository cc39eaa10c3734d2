import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { toApiError, urlOf, type Client } from '../../contract/client';
import { viewFilesApi } from '../../contract/view-files';
import { PAGE_NAMES, viewsApi } from '../../contract/views';
import { Refusal } from '../platform/errors';
import type { Command } from './command';
import { inOrganisation, remoteAt } from './remote';

async function idOf(
  client: Client,
  { title, page }: { title?: string; page?: string },
): Promise<number> {
  if (title === undefined) {
    const name = PAGE_NAMES.find((each) => each === page);
    if (!name) throw new Refusal(`--page must be one of ${PAGE_NAMES.join(', ')}.`);
    return (await client(viewsApi.page, { params: { page: name } })).viewId;
  }
  const { data } = await client(viewsApi.list, { query: { search: title, pageSize: 500 } });
  const named = data.views.find(({ viewTitle }) => viewTitle.toLowerCase() === title.toLowerCase());
  if (named) return named.viewId;
  if (/^\d+$/.test(title))
    return (await client(viewsApi.get, { params: { id: Number(title) } })).viewId;
  const hint = PAGE_NAMES.some((each) => each === title.toLowerCase())
    ? ` For the corporate dashboard, give --page ${title.toLowerCase()}.`
    : '';
  throw new Refusal(`There is no dashboard called "${title}".${hint}`);
}

export const command: Command = {
  usage: 'dashboard export TITLE|ID|--page NAME [--out FILE] [--organisation NAME] --url URL',
  summary: 'Prints a dashboard as JSON, as the user whose token is in TESSERA_TOKEN.',
  async run(args, { env }) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        page: { type: 'string' },
        out: { type: 'string' },
        organisation: { type: 'string' },
        url: { type: 'string' },
      },
    });
    if (positionals.length !== (values.page === undefined ? 1 : 0))
      throw new Refusal('Name one dashboard: its title in quotes, its id, or --page and its name.');
    const { origin, token, client } = await inOrganisation(
      remoteAt(values.url, env),
      values.organisation,
    );
    const id = await idOf(client, { title: positionals[0], page: values.page });
    const response = await fetch(origin + urlOf(viewFilesApi.export, { params: { id } }), {
      headers: { authorization: `Bearer ${token}` },
    });
    const text = await response.text();
    if (!response.ok) throw toApiError(response.status, text);
    if (values.out) await writeFile(values.out, text);
    else process.stdout.write(text);
    return 0;
  },
};
