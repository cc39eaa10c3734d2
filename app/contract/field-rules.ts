import { string, type StringSchema } from 'yup';

export const fieldMessages = {
  required: (fieldName: string): string => `${fieldName} is required.`,
  tooLong: (fieldName: string, limit: number): string =>
    `${fieldName} must be at most ${limit} characters.`,
};

export function optionalText(fieldName: string, limit: number): StringSchema {
  return string().trim().max(limit, fieldMessages.tooLong(fieldName, limit)).label(fieldName);
}

export function requiredText(fieldName: string, limit: number): StringSchema<string> {
  return optionalText(fieldName, limit).required(fieldMessages.required(fieldName));
}
