import { randomUUID } from 'node:crypto';
import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dataSetsApi } from '../../app/contract/data-sets';
import { queryApi } from '../../app/contract/query';
import { sweepDerivedFiles } from '../../app/server/features/query';
import { readRows } from '../../app/server/features/query/store/statements';
import { ask, organisationWith, rowsOf, totalOf, uploadRows, where } from '../api/support/query';
import { clientFor, startServer } from '../api/support/server';
import { refusal } from '../api/support/users';
import { relayTo } from './support/relay';
import { installation, ON_TRINO, TRINO_URL } from './support/trino';

const TOTAL = { measures: ['esg.data'] };
/** New each time, so that no cache answers it. */
const unseen = () => ({ ...TOTAL, filters: [where('esg.category', 'notEquals', randomUUID())] });

async function started(...settings) {
  const { servers, stop } = await installation(settings);
  onTestFinished(stop);
  return servers;
}

const derived = ({ services }) => services.trino.shelf.list('derived');

describe.skipIf(!TRINO_URL)('on Trino', () => {
  test('two servers share their derived files, agree through changes, and clear old files away', async () => {
    const [one, two] = await started(ON_TRINO, ON_TRINO);
    const first = await organisationWith(one, [{ Indicator: 'Water', Data: 1.5 }]);
    const second = clientFor(two.origin, first.token);
    await uploadRows(second, [
      { Indicator: 'Paper', Data: 4 },
      { Indicator: 'Water', Date: '2024-02-15', Data: 2 },
    ]);
    const expectBoth = async (expected) => {
      const asked = [first, second].map((client) =>
        rowsOf(client, { ...TOTAL, dimensions: ['esg.kpi'] }),
      );
      for (const rows of await Promise.all(asked))
        expect(Object.fromEntries(rows)).toEqual(expected);
    };
    await expectBoth({ Paper: 4, Water: 3.5 });
    expect(await derived(one)).toHaveLength(2);
    for (const { services } of [one, two]) {
      expect(await readRows(services.engine, 'FROM records')).toEqual([]);
    }

    await second(dataSetsApi.withdrawDataSet, { params: { id: first.dataSetId }, body: {} });
    await expectBoth({ Paper: 4, Water: 2 });
    await sweepDerivedFiles(one.services);
    expect(await derived(one)).toHaveLength(2);
    await sweepDerivedFiles(one.services, 0);
    expect(await derived(one)).toHaveLength(1);
  });

  test('a file that the database does not list is not read, and one that is lost is made again', async () => {
    const [server] = await started(ON_TRINO);
    const { shelf } = server.services.trino;
    const acme = await organisationWith(server, [{ Data: 1.5 }]);
    expect(await totalOf(acme, TOTAL)).toBe(1.5);

    const [name] = await derived(server);
    const copy = path.join(server.dataDir, 'copy');
    await copyFile(await shelf.localPath(name), copy);
    await shelf.take(`${path.posix.dirname(name)}/1-stray.parquet`, copy);
    expect(await totalOf(acme, unseen())).toBe(1.5);
    await sweepDerivedFiles(server.services);
    expect(await derived(server)).toEqual([name]);

    await shelf.remove(name);
    expect(await totalOf(acme, unseen())).toBe(1.5);
    expect(await derived(server)).toHaveLength(1);
  });

  test('while it is cut off, queries get a 503, and afterwards all is as it was', async () => {
    const relay = await relayTo(TRINO_URL);
    const [server] = await started({ TESSERA_TRINO_URL: relay.url, TESSERA_LOG_LEVEL: 'silent' });
    const readiness = async () => (await fetch(`${server.origin}/readyz`)).json();
    const acme = await organisationWith(server, [{ Data: 1.5 }]);
    expect(await totalOf(acme, TOTAL)).toBe(1.5);

    relay.cut();
    const down = /^503 The query engine, Trino, cannot be reached/;
    expect(await readiness()).toMatchObject({ status: 'unavailable', trino: false, files: true });
    expect(await refusal(ask(acme, unseen()))).toMatch(down);
    await uploadRows(acme, [{ Date: '2024-02-15', Data: 2 }]);
    expect(await refusal(ask(acme, TOTAL))).toMatch(down);
    expect(await refusal(acme(queryApi.fields, { query: {} }))).toMatch(down);

    relay.mend();
    expect(await readiness()).toMatchObject({ status: 'ready', trino: true });
    expect(await totalOf(acme, TOTAL)).toBe(3.5);
  });

  test('a query that takes too long says so, and one that is given up stops in Trino', async () => {
    const [server] = await started({ ...ON_TRINO, TESSERA_QUERY_SECONDS: '0.001' });
    const acme = await organisationWith(server, [{ Data: 1.5 }]);
    await expect(ask(acme, TOTAL)).rejects.toThrow(/0\.001 seconds/);

    const { trino } = server.services;
    const endless = `SELECT max(a * b + c) AS "${randomUUID()}" FROM ${['a', 'b', 'c']
      .map((name) => `UNNEST(sequence(1, 10000)) AS all_${name} (${name})`)
      .join()}`;
    async function state() {
      const found = [];
      const sql = `SELECT coalesce(error_code, state) FROM system.runtime.queries WHERE query = '${endless}'`;
      await trino.run(sql, async ({ data }) => void found.push(...data.flat()));
      return found.join();
    }
    const caller = new AbortController();
    onTestFinished(() => caller.abort());
    const running = trino.run(endless, async () => {}, caller).catch((error) => error.name);
    await vi.waitFor(async () => expect(await state()).toBe('RUNNING'), 60_000);
    caller.abort();
    expect(await running).toBe('AbortError');
    await vi.waitFor(async () => expect(await state()).toBe('USER_CANCELED'), 60_000);
  });

  test('a catalog that it does not have stops the start', async () => {
    const [{ env }] = await started({});
    const TESSERA_TRINO_URL = new URL('/elsewhere', TRINO_URL).href;
    await expect(startServer({ env: { ...env, TESSERA_TRINO_URL } })).rejects.toThrow(
      /TESSERA_TRINO_URL cannot be used: .*elsewhere/,
    );
  });
});
