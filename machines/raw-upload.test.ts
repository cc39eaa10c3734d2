import { expect, test } from 'vitest';
import { nextRawState, RAW_STATUS } from './raw-upload';

function statusesAfter(...types) {
  let state = 'uploading';
  return types.map((type) => RAW_STATUS[(state = nextRawState(state, { type, usable: 1 }))]);
}

test('an upload goes from 1 to 7, and may go back to its pages', () => {
  expect(statusesAfter('FLAG', 'PROCESS', 'RECOGNISED', 'PARSED', 'SUBMIT')).toEqual([
    2, 3, 5, 6, 7,
  ]);
  expect(statusesAfter('FLAG', 'PROCESS', 'REOPEN', 'ADD_FILES')).toEqual([2, 3, 2, 1]);
});

test('it fails only when no file is usable', () => {
  expect(nextRawState('uploading', { type: 'FLAG', usable: 0 })).toBe('failed');
  expect(nextRawState('processing', { type: 'RECOGNISED', usable: 0 })).toBe('failed');
});

test('no step can be skipped, and a submitted upload is never read again', () => {
  expect(nextRawState('uploading', { type: 'PROCESS' })).toBeUndefined();
  expect(nextRawState('recognised', { type: 'SUBMIT' })).toBeUndefined();
  expect(nextRawState('submitted', { type: 'REOPEN' })).toBeUndefined();
});
