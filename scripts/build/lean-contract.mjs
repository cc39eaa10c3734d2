const CONTRACT = /[\\/]app[\\/]contract[\\/].*\.ts$/;
const PAGE = /[\\/]app[\\/]web[\\/]/;
/** Only the server reads these, to validate calls and to write OpenAPI. */
const SERVERS = ['request', 'response', 'summary', 'example', 'attemptsBy'];
const READS_ONE = new RegExp(`\\w+Api\\.\\w+\\.(${SERVERS.join('|')})\\b`);

function* nodesIn(node) {
  if (!node || typeof node !== 'object') return;
  if (node.type) yield node;
  for (const child of Object.values(node)) yield* nodesIn(child);
}

function* withoutServerParts(program, code) {
  for (const { type, callee, arguments: [declared] = [] } of nodesIn(program)) {
    if (type !== 'CallExpression' || callee.name !== 'endpoint') continue;
    for (const { key, start, end } of declared.properties ?? []) {
      if (!SERVERS.includes(key?.name)) continue;
      yield { start, end: code[end] === ',' ? end + 1 : end, text: '' };
    }
  }
}

function* asDroppable(program) {
  for (const statement of program.body) {
    for (const { init } of (statement.declaration ?? statement).declarations ?? []) {
      if (!['CallExpression', 'ObjectExpression'].includes(init?.type)) continue;
      yield { start: init.start, end: init.start, text: '/*#__PURE__*/ (() => (' };
      yield { start: init.end, end: init.end, text: '))()' };
    }
  }
}

/**
 * Building a schema takes time at every start, and the page needs few of them. This takes the
 * server's parts out of each endpoint, and lets Rollup drop the constants that are then unused.
 */
export function leanContract() {
  return {
    name: 'lean-contract',
    transform(code, id) {
      const read = PAGE.test(id) && READS_ONE.exec(code)?.[0];
      if (read) this.error(`${read} is left out of the page. Export it under a name of its own.`);
      if (!CONTRACT.test(id)) return null;
      const program = this.parse(code);
      const edits = [...withoutServerParts(program, code), ...asDroppable(program)];
      const lastFirst = edits.sort((a, b) => b.start - a.start);
      const apply = (sofar, { start, end, text }) =>
        sofar.slice(0, start) + text + sofar.slice(end);
      return { code: lastFirst.reduce(apply, code), map: null };
    },
  };
}
