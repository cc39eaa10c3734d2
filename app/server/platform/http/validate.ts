import { ValidationError, type Schema, type SchemaFieldDescription } from 'yup';
import { httpMessages } from '../../../contract/endpoint';

/** The paths of the text fields that hold an object or a list. */
function misfits(field: SchemaFieldDescription, value: unknown, path: string[]): string[] {
  if (typeof value !== 'object' || value === null) return [];
  if (field.type === 'string') return [path.join('.')];
  return Object.entries(value).flatMap(([key, inner]) => {
    const item = 'innerType' in field ? [field.innerType].flat()[0] : undefined;
    const own = 'fields' in field && Object.hasOwn(field.fields, key) ? field.fields[key] : item;
    return own ? misfits(own, inner, [...path, key]) : [];
  });
}

/** Yup's `trim` and `lowercase` throw on what is not text, which is still the sender's mistake. */
export function validated<Input>(schema: Schema<Input>, parts: object): Input {
  try {
    return schema.validateSync(parts);
  } catch (error) {
    const [path] = error instanceof TypeError ? misfits(schema.describe(), parts, []) : [];
    throw path ? new ValidationError(httpMessages.notText(path), undefined, path) : error;
  }
}
