import { afterAll, beforeAll, expect, test } from 'vitest';
import { carbonApi } from '../../app/contract/carbon';
import { decide, ownFactor, used, whose } from './support/carbon';
import { organisationWith, rowsOf, totalOf, where } from './support/query';
import { startServer } from './support/server';
import { uploadCsv } from './support/upload';

// The figures of the GHG Protocol's Technical Guidance for Calculating Scope 3 Emissions (2013),
// by the number of each example. Its factors are illustrations.

const supply = (kwh, upstream, value, lossPercent) => [
  kwh,
  'kWh',
  value,
  { scope: 2, upstream, lossPercent },
];
const WEEKS = 48 * 2;
const JOURNEYS = 10_000 * 235 * 2;

/** Each with its category, its published kg, and its activities as amount, unit and factor. */
const EXAMPLES = [
  [
    '3.1',
    3,
    1_146_675,
    [
      supply(500_000, 0.12, 0.8, 10),
      supply(600_000, 0.1, 0.4, 13),
      supply(400_000, 0.15, 0.8, 15),
      supply(5_500_000, 0.1, 0.5, 10),
      supply(200_000, 0.05, 0.4, 12),
      supply(50_000, 0.05, 0.15, 5),
    ],
  ],
  [
    '4.1',
    4,
    760_000,
    [
      [50_000, 'l', 3],
      [80_000, 'l', 3],
      [90_000, 'l', 3],
      [50, 'kg', 2000],
    ],
  ],
  [
    '4.2',
    4,
    5000,
    [
      [2 * 2000, 'tkm', 0.2],
      [3000, 'tkm', 1],
      [6 * 4000, 'tkm', 0.05],
    ],
  ],
  [
    '4.4',
    4,
    7300,
    [
      [20_000, 'USD', 0.04],
      [30_000, 'USD', 0.15],
      [40_000, 'USD', 0.05],
    ],
  ],
  [
    '5.1',
    5,
    132_500,
    [
      [2000, 't', 40],
      [5000, 't', 2],
      [4000, 't', 10],
      [5000, 'm3', 0.5],
    ],
  ],
  [
    '5.2',
    5,
    3320,
    [
      [10, 't', 300],
      [2, 't', 0],
      [12, 't', 0],
      [8, 't', 10],
      [8, 't', 30],
    ],
  ],
  [
    '6.1',
    6,
    8_317_583.33,
    [
      [(10 / 2) * 50, 'km', 1],
      [(20 / 2) * 200, 'km', 2],
      [((100 / 3) * 100).toFixed(6), 'km', 4],
      [10 * 10_000, 'pkm', 5],
      [20 * 15_000, 'pkm', 6],
      [100 * 12_000, 'pkm', 5],
    ],
  ],
  [
    '7.1',
    7,
    3072,
    [
      [WEEKS * 10 * 5, 'km', 0.1],
      [WEEKS * 10 * 4, 'km', 0.1],
      [WEEKS * 15, 'km', 0.2],
      [WEEKS * 20 * 5, 'km', 0.2],
    ],
  ],
  [
    '7.2',
    7,
    6_697_500,
    [
      [JOURNEYS * 0.5 * 10, 'km', 0.1],
      [JOURNEYS * 0.3 * 15, 'km', 0.2],
      [JOURNEYS * 0.15, 'km', 0],
      [JOURNEYS * 0.05 * 5, 'km', 0.1],
    ],
  ],
];

let server;
let acme;
beforeAll(async () => {
  server = await startServer({ now: '2026-03-10T12:00:00Z' });
  const items = EXAMPLES.flatMap(([example, scope3Category, , activities]) =>
    activities.map(([amount, unit, value, more], at) => ({
      row: used(`Example ${example} in ${unit}`, amount, unit, '2023-06-15', {
        Sector: example,
        Category: `Item ${at}`,
      }),
      factor: ownFactor(`${example} ${at}`, unit, value, { scope3Category, ...more }),
    })),
  );
  const power = (Location, kwh) =>
    used('Electricity', kwh, 'kWh', '2024-01-01', { End_Date: '2024-12-31', Location });
  acme = await organisationWith(server, [
    ...items.map(({ row }) => row),
    power('Leeds', 700_000),
    power('York', 300_000),
  ]);
  await decide(acme, {
    settings: { deriveUpstream: true },
    factors: [...items.map(({ factor }) => factor), ownFactor('Grid', 'kWh', 0.2, { scope: 2 })],
    rules: [
      ...items.map(({ row, factor }) => [
        row.Indicator,
        factor.id,
        whose('esg.category', row.Category),
      ]),
      ['Electricity', 'Grid'],
    ],
    contracts: [{ id: 'batch', name: 'Certificates of origin', kwh: 600_000 }],
    residualMixes: [{ country: null, year: 2024, value: 0.45, reference: 'Worked example' }],
  });
});
afterAll(() => server.stop());

test.each(EXAMPLES)('Scope 3 example %s', async (example, category, kg) => {
  const filters = [
    where('esg.sector', 'equals', example),
    where('emissions.scope3Category', 'equals', `${category}`),
  ];
  expect((await totalOf(acme, { measures: ['emissions.co2e'], filters })) * 1000).toBeCloseTo(
    kg,
    2,
  );
});

test('Scope 2: 200 t by location, and 180 t with certificates and a residual mix', async () => {
  const filters = [where('esg.kpi', 'equals', 'Electricity')];
  expect(
    await rowsOf(acme, { measures: ['emissions.co2e', 'emissions.co2eMarket'], filters }),
  ).toEqual([[200, 180]]);
  const measures = ['emissions.activityMarket', 'emissions.co2eMarket'];
  expect(await rowsOf(acme, { measures, dimensions: ['esg.factorName'], filters })).toEqual([
    ['Certificates of origin', 600_000, 0],
    ['Residual mix', 400_000, 180],
  ]);
  expect((await acme(carbonApi.certificatesUsed, {})).items).toEqual([
    { id: 'batch', kwh: 600_000 },
  ]);
});

test('examples 4.2 and 6.1 need no sums from the user: a weight or a party multiplies its distance', async () => {
  const { admin } = await server.addOrganisation({});
  const shipments = [
    'Date,Destination,Category,Weight (t),Distance (km)',
    '2024-01-05,A,Road,2,2000',
    '2024-01-06,B,Air,1,3000',
    '2024-01-09,C,Sea,6,4000',
  ];
  const flights = [
    'Date,Category,Passengers,Flights (km)',
    '2024-01-05,One,10,10000',
    '2024-01-06,Two,20,15000',
    '2024-01-09,Three,100,12000',
  ];
  const columns = [
    {
      heading: 'Flights (km)',
      role: 'value',
      indicator: 'Flights',
      unit: 'km',
      times: 'Passengers',
    },
  ];
  await uploadCsv(admin, shipments.join('\n'));
  await uploadCsv(admin, flights.join('\n'), { mapping: { columns } });
  const priced = [
    ['Freight', 'tkm', { Road: 0.2, Air: 1, Sea: 0.05 }],
    ['Flights', 'pkm', { One: 5, Two: 6, Three: 5 }],
  ].flatMap(([indicator, unit, values]) =>
    Object.entries(values).map(([name, value]) => [indicator, ownFactor(name, unit, value)]),
  );
  await decide(admin, {
    factors: priced.map(([, factor]) => factor),
    rules: priced.map(([indicator, { id }]) => [indicator, id, whose('esg.category', id)]),
  });
  expect(
    await rowsOf(admin, { measures: ['emissions.co2e'], dimensions: ['emissions.scope3Category'] }),
  ).toEqual([
    ['6. Business travel', 8300],
    ['4. Upstream transportation and distribution', 5],
  ]);
});
