import { EMPTY_ANSWER } from '../../../app/contract/report-content';
import { reportsApi } from '../../../app/contract/reports';
import { decide, GAS, GRID, used } from './carbon';
import { templateCsv, uploadCsv } from './upload';

/** In kgCO2e for a kWh, as published for 2024. */
export const FACTORS_2024 = { grid: 0.20705, gas: 0.1829 };

/** 2024 has 30,000 kWh of electricity and 50,000 of gas. 2023 has 40,000 and 50,000. */
export async function addEnergy(admin) {
  const rows = [
    used('Electricity', 10_000, 'kWh', '2024-03-15', { Location: 'Leeds' }),
    used('Electricity', 20_000, 'kWh', '2024-09-15', { Location: 'Leeds' }),
    used('Natural gas', 50_000, 'kWh', '2024-02-15', { Location: 'Leeds' }),
    used('Electricity', 40_000, 'kWh', '2023-03-15', { Location: 'Leeds' }),
    used('Natural gas', 50_000, 'kWh', '2023-02-15', { Location: 'Leeds' }),
  ];
  const dataSet = await uploadCsv(admin, templateCsv(rows), { fileName: 'energy.csv' });
  const rules = [
    ['Electricity', GRID],
    ['Natural gas', GAS],
  ];
  await decide(admin, { rules });
  return dataSet;
}

/** An SECR report for 2024, with shortcuts for what tests do to one. */
export async function startReport(creator, reviewers, fields = {}) {
  const body = {
    ...{ reportName: 'Energy and carbon', frameWork: 'SECR', reportPeriod: '2024' },
    reviewers: reviewers.map(({ id }) => id),
    ...fields,
  };
  const { integratedReport } = await creator(reportsApi.create, { body });
  const params = { id: integratedReport.id };
  const content = async () => (await creator(reportsApi.content, { params })).data;
  return {
    ...integratedReport,
    params,
    content,
    detail: async (client = creator) => (await client(reportsApi.get, { params })).data,
    act: async (client, event, comment = undefined) =>
      (await client(reportsApi.act, { params, body: { event, comment } })).data,
    async answer(key, changes) {
      const stored = (await content()).answers[key] ?? EMPTY_ANSWER;
      return creator(reportsApi.saveAnswer, { params, body: { ...stored, key, ...changes } });
    },
  };
}
