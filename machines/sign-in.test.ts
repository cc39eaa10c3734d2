import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { forgotPassword } from './forgot-password';
import { session } from './session';

function after(machine, events, input = {}) {
  const actor = createActor(machine, { input }).start();
  for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
  return actor.getSnapshot();
}

const enter = (id, organisation) => ({
  type: 'SIGNED_IN',
  user: { id, organisation: { id: organisation } },
});

test('an expired session is taken up only by the same person in the same organisation', () => {
  const expired = [enter(1, 5), 'REFUSED'];
  expect(after(session, [...expired, enter(2, 5), enter(1, 6)]).value).toBe('expired');
  expect(after(session, [...expired, enter(1, 5)]).value).toBe('signedIn');
  expect(after(session, ['NONE_FOUND', 'REFUSED']).value).toBe('signedOut');
});

test('a temporary password is held only until the sign-in is done', () => {
  const typed = { username: 'a@example.com', password: 'temporary' };
  const steps = ['NONE_FOUND', { type: 'TEMPORARY_PASSWORD', typed }];
  expect(after(session, steps).context.typed).toEqual(typed);
  expect(after(session, [...steps, enter(1, 5)]).context.typed).toBeUndefined();
});

test('a forgotten password takes its three steps in order', () => {
  const sent = { type: 'SENT', userName: 'a@example.com' };
  const verified = { type: 'VERIFIED', token: 't' };
  expect(after(forgotPassword, [verified, 'CHANGED']).value).toBe('asking');
  expect(after(forgotPassword, [sent, 'CHANGED']).value).toBe('sent');
  expect(after(forgotPassword, [sent, verified, 'CHANGED'])).toMatchObject({
    value: 'done',
    context: { sent: false, isVerified: false, token: undefined },
  });
});

test.each([
  [{ sent: true }, 'sent'],
  [{ sent: true, isVerified: true, token: 't' }, 'verified'],
  [{ sent: true, isVerified: true }, 'asking'],
])('progress %j resumes at %s', (progress, state) => {
  expect(after(forgotPassword, [], progress).value).toBe(state);
});
