// Loaded into the server and its children. It fails, and notes, any connection to another machine.
const { appendFileSync } = process.getBuiltinModule('node:fs');
const { Socket } = process.getBuiltinModule('node:net');

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const host = first?.host ?? (typeof second === 'string' ? second : 'localhost');
  if (['localhost', '127.0.0.1'].includes(host)) return connect.apply(this, args);
  appendFileSync(process.env.OFFLINE_LOG, `${host}\n`);
  throw new Error(`Offline, so ${host} cannot be reached.`);
};
