import { expect, test } from 'vitest';
import { EMPTY_ANSWER } from '../../../../contract/report-content';
import { commonWarnings, stopsOf } from './stops';

function topic(name) {
  const requirements = [{ uuid: name, name: 'How it is managed', rules: { required: true } }];
  return { uuid: name, name, standards: [{ disclosures: [{ id: '3-3', requirements }] }] };
}

function stopsWith(carriedKeys) {
  const carried = { ...EMPTY_ANSWER, value: '<p>As last year.</p>', carried: true };
  return stopsOf({
    topics: ['Energy', 'Water', 'Waste'].map(topic),
    answers: Object.fromEntries(carriedKeys.map((key) => [key, carried])),
    figures: {},
  });
}

test('a requirement that each topic repeats is told apart by its topic', () => {
  expect(stopsWith([]).at(-1).title).toBe('3-3 How it is managed: Waste');
});

test('a warning that many sections share is given once, the introduction included', () => {
  const shared = (keys) =>
    [...commonWarnings(stopsWith(keys)).values()].flat().map(({ key }) => key);
  const three = ['introduction', 'Energy', 'Water'];
  expect(shared(three)).toEqual(three);
  expect(shared(['Energy', 'Water'])).toEqual([]);
  expect(shared([])).toEqual([]);
});
