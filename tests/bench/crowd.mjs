import { setTimeout as pause } from 'node:timers/promises';
import { ask } from './server.mjs';

const PEOPLE = 50;
const READING_MS = 5000;

/** Each person opens the view under some company's filter, reads it, and opens it again. */
export async function crowd(server, view, forMs) {
  const { groupings } = await ask(server, { dimensions: ['esg.company'] });
  const choices = [[], ...groupings[0].categories.map(({ filter }) => [filter])];
  const until = performance.now() + forMs;
  const [times, errors] = [[], []];

  async function open(picked) {
    const started = performance.now();
    await server.call('GET', '/api/user/info');
    const { viewCharts } = await server.call('GET', `/api/insights-views/${view.viewId}`);
    const queries = viewCharts.map(({ query }) => ({
      ...query,
      filters: [...query.filters, ...picked],
    }));
    const { answers } = await server.call('POST', '/api/query', { queries });
    errors.push(...answers.flatMap(({ error }) => error ?? []));
    times.push(performance.now() - started);
  }

  async function person(_, at) {
    await pause((READING_MS * at) / PEOPLE);
    for (let turn = at; performance.now() < until; turn++) {
      await open(choices[turn % choices.length]).catch(({ message }) => errors.push(message));
      await pause(READING_MS);
    }
  }

  await Promise.all(Array.from({ length: PEOPLE }, person));
  return { times, errors };
}
