import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { auditApi } from '../../app/contract/audit';
import { frameworksApi as api, LARGEST_MANIFEST } from '../../app/contract/frameworks';
import { used } from './support/carbon';
import {
  factored,
  importManifest,
  manifestOf,
  monthly,
  SHIPPED,
  SOURCES,
} from './support/frameworks';
import { PIXEL } from './support/image';
import { startReport } from './support/reports';
import { startServer } from './support/server';
import { STAFF } from './support/staff';
import { templateCsv, uploadCsv } from './support/upload';

let server;
beforeAll(async () => {
  server = await startServer({ now: '2025-06-01T12:00:00Z' });
});
afterAll(() => server.stop());

const source = (selector, more = {}) => ({ id: 'query', selector, ...more });
const ENERGY = { measures: ['emissions.energy'] };

describe('importing', () => {
  let admin;
  beforeAll(async () => ({ admin } = await server.addOrganisation()));

  test('each shipped framework exports as a file that imports again under another version', async () => {
    const { admin } = await server.addOrganisation();
    const { data: listed } = await admin(api.list, {});
    expect(listed.map(({ name }) => name)).toEqual(['GRI', 'SECR', 'TCFD', 'VSME', 'Waste']);
    for (const [at, { id }] of listed.entries()) {
      const file = await (await admin.fetch(api.export, { params: { id } })).json();
      expect(file).toEqual(SHIPPED[at]);
      await expect(importManifest(admin, file)).rejects.toMatchObject({ status: 409 });
      const own = await importManifest(admin, { ...file, version: 'own' });
      const { data } = await admin(api.manifest, { params: { id: own.id } });
      expect(data).toEqual({ ...file, version: 'own', id: own.id });
    }
  });

  test('a report keeps the version that it started on, and a new one takes the newest', async () => {
    const { admin } = await server.addOrganisation();
    await importManifest(admin, manifestOf({ old: undefined }));
    const first = await startReport(admin, [], { frameWork: 'House' });
    const logoUrl = `data:image/png;base64,${Buffer.from(PIXEL).toString('base64')}`;
    const body = manifestOf({ fresh: undefined }, { name: 'HOUSE', version: '2', logoUrl });
    await admin(api.import, { body });
    const second = await startReport(admin, [], { frameWork: 'House' });

    const keysOf = async (report) => (await report.detail()).requirements.map(({ key }) => key);
    expect([await keysOf(first), await keysOf(second)]).toEqual([['old'], ['fresh']]);
    expect((await first.content()).framework.version).toBe('1');
    expect((await admin(api.list, {})).data.slice(5)).toMatchObject([
      { name: 'House', version: '2', logoUrl },
    ]);
    const { items } = await admin(auditApi.list, { query: {} });
    expect(items.map(({ sentence }) => sentence)).toContain('Imported framework House 2');
    const other = await server.addOrganisation();
    expect((await other.admin(api.list, {})).data).toHaveLength(5);
  });

  const AT = 'Climate › House rules › Use';
  const withSource = (...given) => manifestOf({ use: source(...given) });
  const changed = (change) => {
    const manifest = manifestOf({ use: undefined, more: undefined });
    change(manifest.topics[0].standards[0].disclosures[0].requirements[1], manifest.topics[0]);
    return manifest;
  };
  const dated = { ...ENERGY, timeDimensions: [{ dimension: 'esg.date', dateRange: 'ytd' }] };
  const unknown = { measures: [{ member: 'esg.data', indicator: 'joy' }] };

  test.each([
    ['{\n  "name": oops }', 'not a framework file: its JSON breaks at line 2, column 11'],
    ['[]', 'it must hold one object'],
    [manifestOf({}), `${AT} › requirements: It must have at least 1`],
    [
      changed((one) => (one.uuid = 'use')),
      `${AT} › The more › uuid: It is the same as that of ${AT} › The use.`,
    ],
    [changed((one) => (one.uuid = 'climate')), 'uuid: It is the same as that of Climate.'],
    [changed((one) => (one.id = 1)), `${AT} › The more › id: It is the same as`],
    [
      changed((one) => (one.uuid = 'introduction')),
      `${AT} › The more › uuid: It names the introduction`,
    ],
    [changed((one) => (one.uuid = 'a/b')), `${AT} › The more › uuid: It must be up to 80 letters`],
    [changed((one) => delete one.name), `${AT} › requirement 2 › name: It is a required field.`],
    [changed((one) => (one.sorce = {})), `${AT} › The more › sorce: There is no such field.`],
    [
      changed((one) => (one.guidance = 'a\0b')),
      `${AT} › The more › guidance: It holds a control character`,
    ],
    [
      changed((_, topic) => (topic.imageUrl = 'https://example.com/a.png')),
      'Climate › imageUrl: It must be null',
    ],
    [
      manifestOf({ use: undefined }, { logoUrl: '//example.com/a.png' }),
      'logoUrl: It must be null',
    ],
    [
      withSource({ measures: ['esg.data', 'esg.count'] }),
      `${AT} › The use › source.selector: It must have exactly one measure.`,
    ],
    [withSource({ ...ENERGY, dimensions: ['esg.kpi', 'esg.scope'] }), 'one grouping at most'],
    [
      withSource({ ...ENERGY, measure: 'x' }),
      `${AT} › The use › source.selector.measure: There is no such field.`,
    ],
    [withSource({ measures: ['esg.joy'] }), /The use › source\.selector: .*esg\.joy/],
    [withSource(dated), 'It cannot have dates'],
    [withSource(ENERGY, { per: 100 }), 'source.per: Only a ratio can have it.'],
    [withSource(ENERGY, { otherwise: [{ selector: unknown }] }), /otherwise\[0\]\.selector: .*joy/],
  ])('a bad file is refused with its place: %#', async (manifest, message) => {
    await expect(importManifest(admin, manifest)).rejects.toThrow(message);
    expect((await admin(api.list, {})).data).toHaveLength(5);
  });

  test('a file over the limit is refused', async () => {
    const long = JSON.stringify(manifestOf({ use: undefined })).padEnd(LARGEST_MANIFEST + 1);
    await expect(importManifest(admin, long)).rejects.toThrow('up to 2 MiB');
  });
});

describe('the shipped sources', () => {
  const PERIOD = '2024-04-01..2025-03-31';

  async function figuresIn(admin) {
    await importManifest(admin, manifestOf(SOURCES));
    const report = await startReport(admin, [], { frameWork: 'House', reportPeriod: PERIOD });
    return (await report.content()).figures;
  }

  test('give no data for an empty organisation, and say what to upload', async () => {
    const { admin } = await server.addOrganisation();
    const figures = await figuresIn(admin);
    for (const [key, { needs }] of Object.entries(SOURCES)) {
      const notes = [`There is no data for this period. ${needs}`];
      expect(figures[key], key).toMatchObject({ value: null, trend: null, notes, gaps: [] });
    }
  });

  test('find their figures in files without codes, and nothing unrelated', async () => {
    const { admin } = await server.addOrganisation();
    const each = (name, value, unit, more) => monthly('2024-04', 12, name, value, unit, more);
    const once = (name, value, unit, more) => [used(name, value, unit, '2025-03-15', more)];
    const rows = [
      each('Electricity', 10, 'MWh', factored(2, 0.2, 'kWh')),
      each('Natural gas', 5000, 'kWh', factored(1, 0.18, 'kWh')),
      each('Solar generation', 5000, 'kWh'),
      each('Car travel', 1000, 'km', factored(3, 0.1, 'km')),
      each('Taxi travel', 500, 'km', factored(3, 0.2, 'km')),
      each('Water', 50_000, 'l'),
      each('Wastewater', 40, 'm3'),
      each('Recycled waste', 6, 't'),
      each('Waste to landfill', 2000, 'kg', factored(3, 500, 't')),
      each('Incinerated waste', 1.5, 't'),
      each('Hazardous waste', 0.5, 't'),
      each('Revenue', 250_000, 'GBP'),
      each('Training hours', 23.5),
      each('Hours worked', 2000, 'h'),
      once('Recordable injuries', 3),
      once('Safety incidents', 7, undefined, { Category: 'Near miss' }),
      once('Work-related fatalities', 0),
      once('Board members', 3, undefined, { Gender: 'Female' }),
      once('Board members', 4, undefined, { Gender: 'Male' }),
      // None of these belongs in any figure.
      once('Energy saved', 999, 'kWh'),
      once('Recycled paper purchased', 999, 'kg'),
      once('Recycling bins', 999),
      once('Cost of sales', 999, 'GBP'),
      once('Training sessions', 999),
      once('Data security incidents', 999),
      once('Days lost to injury', 999),
      once('Carbon offsets', 999, 'tCO2e'),
    ];
    await uploadCsv(admin, templateCsv(rows.flat()));
    await uploadCsv(admin, `Staff as at 31 March 2025\n${STAFF}`, { fileName: 'staff.csv' });

    // The extract's twelve month ends add up to 141 people. Scopes 1 and 2 are 10.8 t and 24 t.
    const staff = 141 / 12;
    const expected = [
      [240_000, 'kWh', 'gri-302-1 secr-energy tcfd-energy'],
      [240, 'MWh', 'vsme-b3-energy'],
      [60_000, 'kWh', 'gri-302-1-fuel'],
      [120_000, 'kWh', 'gri-302-1-purchased'],
      [25, '%', 'gri-302-1-renewable tcfd-renewable vsme-b3-renewable'],
      [80_000, 'kWh per million GBP', 'gri-302-3'],
      [10.8, 'tCO2e', 'gri-305-1 secr-scope-1 tcfd-scope-1 vsme-b3-scope-1'],
      [24, 'tCO2e', 'gri-305-2 secr-scope-2 tcfd-scope-2 vsme-b3-scope-2'],
      [24, 'tCO2e', 'gri-305-2-market secr-scope-2-market tcfd-scope-2-market'],
      [34.8, 'tCO2e', 'secr-total'],
      [1.2, 'tCO2e', 'secr-business-travel'],
      [12, 'tCO2e', 'waste-emissions'],
      [14.4, 'tCO2e', 'gri-305-3 secr-scope-3 tcfd-scope-3'],
      [11.6, 'tCO2e per million GBP', 'gri-305-4 secr-intensity tcfd-intensity vsme-b3-intensity'],
      [100, '%', 'secr-uk-energy secr-uk-emissions'],
      [600, 'm3', 'gri-303-3 tcfd-water vsme-b6-withdrawal'],
      [480, 'm3', 'gri-303-4'],
      [120, 't', 'gri-306-3 vsme-b7-waste waste-total waste-sites'],
      [6, 't', 'gri-306-3-hazardous vsme-b7-hazardous waste-hazardous'],
      [72, 't', 'gri-306-4 vsme-b7-recycled waste-recycled'],
      [60, '%', 'gri-306-4-rate waste-recycling-rate'],
      [42, 't', 'gri-306-5'],
      [18, 't', 'waste-incinerated'],
      [24, 't', 'waste-landfill'],
      [120 / staff, 't/employee', 'waste-intensity'],
      [3_000_000, 'GBP', 'vsme-b1-turnover'],
      [12, 'people', 'gri-2-7 gri-2-7-region vsme-b1-employees vsme-b8-gender'],
      [12, 'people', 'gri-405-1-gender gri-405-1-age gri-405-1-ethnicity'],
      [2, 'people', 'gri-401-1 gri-401-1-leavers'],
      [200 / staff, '%', 'gri-401-1-hire-rate gri-401-1-turnover vsme-b8-turnover'],
      [3, null, 'gri-403-9 vsme-b9-accidents'],
      [25, 'per 200,000 hours worked', 'gri-403-9-rate vsme-b9-rate'],
      [0, null, 'gri-403-9-fatalities vsme-b9-fatalities'],
      [10, null, 'gri-403-9-incidents'],
      [24, 'hours per employee', 'gri-404-1 vsme-b10-training'],
      [7, null, 'gri-405-1'],
      // Women earn 30,000 and men 40,000 on average. The middle ones earn 29,000 and 36,000.
      [25, '%', 'gri-405-2-mean vsme-b10-pay-gap'],
      [19.44, '%', 'gri-405-2-median'],
    ].flatMap(([value, unit, keys]) =>
      keys.split(' ').map((key) => [key, [expect.closeTo(value, 8), unit]]),
    );
    const figures = await figuresIn(admin);
    const found = Object.entries(figures).map(([key, { value, unit }]) => [key, [value, unit]]);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
    expect(figures['gri-306-4'].gaps).toEqual([
      'Records with no unit are left out, as they do not convert to t.',
    ]);
    expect(figures['gri-401-1-turnover'].parts).toEqual([
      { title: 'Leavers', value: 2, unit: 'people' },
      { title: 'Headcount, average', value: staff, unit: 'people' },
    ]);
  });
});
