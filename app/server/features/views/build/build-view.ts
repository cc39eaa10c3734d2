import type { Filter, Query, QueryResult } from 'tessera-esg/registry';
import type { Fields, MeasureField } from '../../../../contract/query';
import { uniqueTitle } from '../../../../contract/suggestions';
import { viewMessages as messages, type View } from '../../../../contract/views';
import type { Actor } from '../../../platform/actor';
import { Refusal } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { loadBook } from '../../carbon-book';
import { confirmedDataSets } from '../../data-sets';
import { describeFields, runQuery } from '../../query';
import { takenTitles } from '../store';
import { createView } from '../views';
import { designDashboard, titleOfFile } from './design';
import { candidateLabels, COUNT, EMISSIONS, inUnit } from './subjects';
import { isLopsided, pairOf, type Survey } from './survey';

type Ask = (query: Query) => Promise<QueryResult>;

/** Labels with more values than this are surveyed only beside one with about as many. */
const FEW_VALUES = 60;
const MOST_SURVEYED = 5000;

async function surveyLabels(fields: Fields, ask: Ask): Promise<Survey> {
  const labels = candidateLabels(fields).filter(({ values }) => values <= MOST_SURVEYED);
  const count = (...dimensions: string[]): Promise<QueryResult> =>
    ask({ measures: [COUNT], dimensions });
  const survey: Survey = { lopsided: [], pairs: [] };
  for (const [at, { member, values }] of labels.entries()) {
    if (isLopsided(await count(member))) survey.lopsided.push(member);
    for (const other of labels.slice(0, at)) {
      const [fewer, more] = [Math.min(values, other.values), Math.max(values, other.values)];
      const couldBeAlike = more < fewer * 1.5 && fewer * more <= MOST_SURVEYED * FEW_VALUES;
      if (more <= FEW_VALUES || couldBeAlike || values === other.values) {
        survey.pairs.push(pairOf(await count(other.member, member)));
      }
    }
  }
  return survey;
}

/** An indicator whose units cannot be added becomes one measure for each. */
async function splitByUnit(field: MeasureField, ask: Ask): Promise<MeasureField[]> {
  const { measure } = field;
  if (field.unit !== null || typeof measure === 'string' || !('member' in measure)) return [field];
  const mixed = (await ask({ measures: [measure] })).measures[0]?.mixedUnits;
  if (!mixed) return [field];
  return mixed.map(({ unit, filter }) => {
    const title = inUnit(field.title, unit);
    return { ...field, title, unit, code: null, measure: { ...measure, filters: [filter], title } };
  });
}

/** The scopes that have figures, if a rule gives any of the file's indicators a factor. */
async function calculatedScopes(actor: Actor, { measures }: Fields, ask: Ask): Promise<string[]> {
  const { rules } = (await loadBook(actor)).book;
  const isMatched = ({ measure }: MeasureField): boolean =>
    typeof measure !== 'string' &&
    'indicator' in measure &&
    rules.some(({ indicator, factor }) => factor !== null && indicator === measure.indicator);
  if (!measures.some(isMatched)) return [];
  const { groupings, rows } = await ask({ measures: [EMISSIONS], dimensions: ['esg.scope'] });
  return rows
    .filter(({ values }) => values[0] !== null)
    .flatMap(({ at: [position = 0] }) => groupings[0]?.categories[position]?.value ?? [])
    .sort();
}

/** Stores a dashboard of one confirmed data set, as far as the user may see it. */
export async function buildView(services: Services, actor: Actor, id: number): Promise<View> {
  const dataSet = (await confirmedDataSets(actor)).find((one) => one.id === id);
  if (!dataSet) throw new Refusal(messages.nothingToShow, 404);
  const filter: Filter = { member: 'esg.dataSet', operator: 'equals', values: [String(id)] };
  const ask: Ask = (query) => runQuery(services, actor, { ...query, filters: [filter] });

  const described = await describeFields(services, actor, { dataSet: id });
  const split = await Promise.all(described.measures.map((field) => splitByUnit(field, ask)));
  const fields = { ...described, measures: split.flat() };
  const scopes = await calculatedScopes(actor, fields, ask);
  const survey = await surveyLabels(fields, ask);
  const dashboard = designDashboard(fields, survey, services.registry, scopes);
  if (!dashboard) throw new Refusal(messages.nothingToShow, 404);

  const viewTitle = uniqueTitle(titleOfFile(dataSet.fileName), await takenTitles(actor));
  const filters = [{ label: dataSet.fileName, filter }];
  return createView(actor, { ...dashboard, viewTitle, filters, userGroups: [] }, services.registry);
}
