import typescript from 'typescript';
import { builtInWidgets } from '../../widgets';
import { runTessera } from '../api/support/cli';

// What a program can depend on, as lists of lines. A line that a release had must never go.

const ENTRY_POINTS = {
  registry: 'registry/index.ts',
  kit: 'widgets/kit/index.ts',
  conformance: 'widgets/conformance/index.ts',
};

/** Types as well as values. */
export function exportedNames() {
  const { options } = typescript.getParsedCommandLineOfConfigFile(
    'tsconfig.json',
    {},
    typescript.sys,
  );
  const program = typescript.createProgram(Object.values(ENTRY_POINTS), { ...options, types: [] });
  const checker = program.getTypeChecker();
  return Object.entries(ENTRY_POINTS).flatMap(([entry, file]) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map(({ name }) => `${entry} ${name}`)
      .sort(),
  );
}

export async function commandFlags() {
  const { out } = await runTessera(['--help']);
  return [...out.matchAll(/^ {2}tessera ([a-z]+(?: [a-z]+)?)(.*)$/gm)].flatMap(
    ([, command, rest]) => [
      command,
      ...(rest.match(/--[a-z-]+/g) ?? []).map((flag) => `${command} ${flag}`),
    ],
  );
}

export const widgetTypes = () => builtInWidgets.map(({ type }) => type);

function fieldsOf(schema, at) {
  if (!schema) return [];
  const own = Object.entries(schema.properties ?? {}).flatMap(([name, field]) => [
    `${at}.${name}`,
    ...(schema.required?.includes(name) ? [`${at}.${name} required`] : []),
    ...fieldsOf(field, `${at}.${name}`),
  ]);
  const values = (schema.enum ?? []).map((value) => `${at} = ${value}`);
  const choices = (schema.anyOf ?? schema.oneOf ?? []).flatMap((one) => fieldsOf(one, at));
  return [...own, ...values, ...choices, ...fieldsOf(schema.items, `${at}[]`)];
}

const jsonIn = (part) => part?.content?.['application/json']?.schema;

/** Every call, parameter, field and listed value of an OpenAPI document. */
export function linesOf({ paths }) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { parameters = [], requestBody, responses }]) => {
      const call = `${method.toUpperCase()} ${path}`;
      const query = parameters.filter((one) => one.in === 'query');
      const asObject = {
        properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
        required: query.filter(({ required }) => required).map(({ name }) => name),
      };
      return [
        call,
        ...fieldsOf(asObject, `${call} takes query`),
        ...fieldsOf(jsonIn(requestBody), `${call} takes body`),
        ...fieldsOf(jsonIn(responses[200]), `${call} answers`),
      ];
    }),
  );
}

const isDemand = (line) => line.includes(' takes ') && line.endsWith(' required');

/** What would break a client of the earlier document: a line gone, or more demanded of a request. */
export function breaksBetween(earlier, later) {
  const [before, after] = [new Set(linesOf(earlier)), new Set(linesOf(later))];
  const wasSent = (line) => {
    const holder = line.slice(0, line.lastIndexOf('.')).replace(/(\[\])+$/, '');
    return before.has(holder.replace(/ takes (query|body)$/, ''));
  };
  return [
    ...[...before]
      .filter((line) => !after.has(line) && !isDemand(line))
      .map((line) => `gone: ${line}`),
    ...[...after]
      .filter((line) => isDemand(line) && !before.has(line) && wasSent(line))
      .map((line) => `new: ${line}`),
  ];
}
