import { expect, test } from 'vitest';
import { DATA_SET_STATES, dataSetStepper, nextState } from './data-set-stepper';

const confirm = { type: 'CONFIRM', records: 5, rejected: 0, skipRejected: false };

test('the stored states are the machine’s states', () => {
  expect(Object.keys(dataSetStepper.states)).toEqual(DATA_SET_STATES);
});

test.each([
  ['initial', { type: 'UPLOAD' }, 'uploading'],
  ['uploading', { type: 'UPLOADED' }, 'processing'],
  ['uploading', { type: 'CANCEL' }, 'initial'],
  ['processing', { type: 'READ', needsMapping: false }, 'pending_confirmation'],
  ['processing', { type: 'READ', needsMapping: true }, 'mapping'],
  ['processing', { type: 'FAIL', readBefore: false }, 'processing_failed'],
  ['processing', { type: 'FAIL', readBefore: true }, 'mapping'],
  ['processing', { type: 'MAP' }, undefined],
  ['mapping', { type: 'MAP' }, 'processing'],
  ['mapping', { type: 'ACCEPT_MAPPING', openQuestions: 0 }, 'pending_confirmation'],
  ['mapping', { type: 'ACCEPT_MAPPING', openQuestions: 1 }, undefined],
  ['pending_confirmation', { type: 'EDIT_MAPPING' }, 'mapping'],
  ['pending_confirmation', { ...confirm, records: 0 }, undefined],
  ['pending_confirmation', { ...confirm, rejected: 1 }, undefined],
  ['pending_confirmation', { ...confirm, rejected: 1, skipRejected: true }, 'completed'],
  ['completed', { type: 'WITHDRAW' }, 'withdrawn'],
  ['completed', { type: 'REPLACE', by: 2 }, 'replaced'],
  ['completed', { type: 'RESTORE' }, undefined],
  ['withdrawn', { type: 'RESTORE' }, 'completed'],
  ['replaced', { type: 'RESTORE' }, 'completed'],
  ['replaced', { type: 'WITHDRAW' }, undefined],
])('%s with %j leads to %s', (state, event, expected) => {
  expect(nextState(state, event)).toBe(expected);
});

test('only a preview can be confirmed, and only unfinished work cancelled', () => {
  const allowing = (event) => DATA_SET_STATES.filter((state) => nextState(state, event));
  expect(allowing(confirm)).toEqual(['pending_confirmation']);
  expect(allowing({ type: 'CANCEL' })).toEqual([
    'uploading',
    'processing',
    'mapping',
    'pending_confirmation',
  ]);
});
