import type { SchemaFieldDescription } from 'yup';
import { download, type Endpoint } from '../../../contract/endpoint';

type Fields = Record<string, SchemaFieldDescription>;

const BYTES = { 'application/octet-stream': {} };
const LIMITS: Record<string, [min: string, max: string]> = {
  string: ['minLength', 'maxLength'],
  number: ['minimum', 'maximum'],
  array: ['minItems', 'maxItems'],
};

const fieldsOf = (field?: SchemaFieldDescription): Fields =>
  field && 'fields' in field ? field.fields : {};

/** yup fills in a missing object, so one is required when any of its fields is. */
function isRequired(field: SchemaFieldDescription): boolean {
  if (!('optional' in field)) return false;
  return !field.optional || (field.default !== undefined && requiredIn(fieldsOf(field)).length > 0);
}

const requiredIn = (fields: Fields): string[] =>
  Object.entries(fields).flatMap(([name, field]) => (isRequired(field) ? [name] : []));

/** A field that takes one of several shapes is left open. */
function jsonSchema(field: SchemaFieldDescription): object {
  if (!('tests' in field) || field.type === 'mixed') return {};
  const test = (name: string): Record<string, unknown> | undefined =>
    field.tests.find((each) => each.name === name)?.params;
  const integer = field.tests.some(({ name }) => name === 'integer');
  const type = integer ? 'integer' : field.type === 'tuple' ? 'array' : field.type;
  const [min, max] = LIMITS[field.type] ?? [];
  const inner = 'innerType' in field ? field.innerType : undefined;
  const properties = Object.entries(fieldsOf(field)).map(([name, each]) => [
    name,
    jsonSchema(each),
  ]);
  return {
    type: field.nullable ? [type, 'null'] : type,
    ...(field.oneOf.length > 0 && { enum: field.nullable ? [...field.oneOf, null] : field.oneOf }),
    ...(min && max && { [min]: test('min')?.min, [max]: test('max')?.max }),
    ...(inner &&
      (Array.isArray(inner)
        ? { prefixItems: inner.map(jsonSchema) }
        : { items: jsonSchema(inner) })),
    ...('fields' in field && {
      properties: Object.fromEntries(properties),
      required: requiredIn(field.fields),
    }),
  };
}

function operation(area: string, name: string, endpoint: Endpoint): object {
  const { params, query, body } = fieldsOf(endpoint.request.describe());
  const parameters = Object.entries({ path: params, query }).flatMap(([where, part]) =>
    Object.entries(fieldsOf(part)).map(([parameter, field]) => ({
      name: parameter,
      in: where,
      required: isRequired(field),
      schema: jsonSchema(field),
    })),
  );
  const json = (field: SchemaFieldDescription, example?: unknown): object => ({
    'application/json': { schema: jsonSchema(field), example },
  });
  const described = body && json(body, endpoint.example?.body);
  const sent = endpoint.upload ? { ...BYTES, ...described } : described;
  const answer = endpoint.response === download ? BYTES : json(endpoint.response.describe());
  return {
    operationId: `${area}.${name}`,
    tags: [area],
    summary: endpoint.summary,
    'x-access': endpoint.access,
    security: endpoint.access === 'public' ? [] : [{ token: [] }],
    parameters,
    ...(sent && { requestBody: { required: true, content: sent } }),
    responses: {
      200: { description: 'Done.', content: answer },
      default: {
        description: `Refused. \`${endpoint.cubeErrors ? 'error' : 'errorDesc'}\` says why.`,
      },
    },
  };
}

export function openApiDocument(contract: Record<string, Record<string, Endpoint>>): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [area, endpoints] of Object.entries(contract)) {
    for (const [name, endpoint] of Object.entries(endpoints)) {
      const methods = (paths[endpoint.path.replace(/:(\w+)/g, '{$1}')] ??= {});
      methods[endpoint.method.toLowerCase()] = operation(area, name, endpoint);
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Tessera', version: '1' },
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    paths,
  };
}
