import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A mail server on loopback. `refusals` are its replies to the next messages, before it takes one. */
export async function startSmtp(port = 0) {
  const received = [];
  const refusals = [];
  const refusedSenders = new Set();
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _session, done) =>
      done(password === 'p@ss' ? null : new Error('Wrong password'), { user: username }),
    onMailFrom: ({ address }, _session, done) =>
      done(refusedSenders.has(address) ? new Error('Unknown sender') : null),
    async onData(stream, _session, done) {
      received.push(await simpleParser(stream));
      const [responseCode, text = 'Not taken'] = [refusals.shift()].flat();
      done(responseCode && Object.assign(new Error(text), { responseCode }));
    },
  });
  await once(smtp.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `smtp://tessera:p%40ss@127.0.0.1:${smtp.server.address().port}`,
    received,
    refusals,
    refusedSenders,
    stop: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
