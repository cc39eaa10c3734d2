import { array, number, object, string, ValidationError, type InferType } from 'yup';
import { fieldMessages, optionalText, requiredText } from './field-rules';

export const MOST_INVITED = 10_000;

/** The template's headings. */
export const SUPPLIER_COLUMNS = {
  name: 'Name',
  email: 'Email',
  sector: 'Sector',
  region: 'Region',
  isin: 'ISIN',
  website: 'Website',
};
export type SupplierColumn = keyof typeof SUPPLIER_COLUMNS;

export const entryMessages = {
  invalidRows: 'One or more rows are invalid.',
  invalidEmails: 'One or more email addresses you have provided are invalid.',
  missingEmails: 'Email address is required. One or more rows are invalid.',
  missingEmail: fieldMessages.required('Email address'),
  invalidEmail: 'The email address is not valid.',
  invalidIsin: 'An ISIN is two letters, nine letters or digits, and a check digit.',
  invalidWebsite: 'That is not a web address. Write it as example.com.',
  repeatedEmail: (row: number): string => `The same address is in row ${row}.`,
  repeatedName: (row: number): string => `The same name is in row ${row}.`,
  none: 'Give at least one supplier.',
  tooMany: `At most ${MOST_INVITED.toLocaleString('en')} suppliers can be invited at once.`,
};

/** Spellings of a supplier's name that differ only in case, spacing or punctuation share this. */
export function supplierKey(name: string): string {
  const plain = name.normalize('NFKC').toLowerCase();
  return plain.replace(/[^\p{L}\p{M}\p{N}]/gu, '') || plain;
}

const matching = (pattern: RegExp) => (text?: string) => !text || pattern.test(text);

export const supplierDetails = object({
  name: requiredText(SUPPLIER_COLUMNS.name, 120),
  sector: optionalText(SUPPLIER_COLUMNS.sector, 80).default(''),
  region: optionalText(SUPPLIER_COLUMNS.region, 80).default(''),
  isin: string()
    .trim()
    .uppercase()
    .test('isin', entryMessages.invalidIsin, matching(/^[A-Z]{2}[A-Z\d]{9}\d$/))
    .default(''),
  website: optionalText(SUPPLIER_COLUMNS.website, 200)
    .test(
      'site',
      entryMessages.invalidWebsite,
      matching(/^(https?:\/\/)?[^\s/:@]+\.[^\s/:@]+(\/\S*)?$/i),
    )
    .default(''),
});
export type SupplierDetails = InferType<typeof supplierDetails>;

export const supplierEmail = string()
  .trim()
  .lowercase()
  .max(254, fieldMessages.tooLong('Email address', 254))
  .required(entryMessages.missingEmail)
  .email(entryMessages.invalidEmail)
  .test('domain', entryMessages.invalidEmail, matching(/@.+\..+$/));

const checkedEntry = supplierDetails.shape({ email: supplierEmail });

const cell = string().trim().default('');

/** A supplier to invite, as it was typed. `row` says where, for messages. */
export const supplierEntry = object({
  row: number().integer().min(1),
  name: cell,
  email: cell.lowercase(),
  sector: cell,
  region: cell,
  isin: cell.uppercase(),
  website: cell,
});
export type SupplierEntry = InferType<typeof supplierEntry>;

export const entryProblem = object({
  row: number().required(),
  column: string().defined(),
  reason: string().required(),
});
export type EntryProblem = InferType<typeof entryProblem>;

function faultsIn(entry: SupplierEntry): Map<string, string> {
  try {
    checkedEntry.validateSync(entry, { abortEarly: false });
    return new Map();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return new Map(error.inner.map(({ path = '', message }) => [path, message]));
  }
}

/** The first fault in each cell. An address or a name that repeats is a fault of the later row. */
export function problemsIn(entries: SupplierEntry[]): EntryProblem[] {
  const [emails, names] = [new Map<string, number>(), new Map<string, number>()];
  return entries.flatMap((entry, at) => {
    const row = entry.row ?? at + 1;
    const faults = faultsIn(entry);
    const [email, name] = [entry.email.trim().toLowerCase(), supplierKey(entry.name)];
    const [sameEmail, sameName] = [emails.get(email), names.get(name)];
    if (sameEmail) faults.set('email', entryMessages.repeatedEmail(sameEmail));
    else if (sameName) faults.set('name', entryMessages.repeatedName(sameName));
    if (faults.size === 0) {
      emails.set(email, row);
      names.set(name, row);
    }
    return Object.entries(SUPPLIER_COLUMNS).flatMap(([key, column]) => {
      const reason = faults.get(key);
      return reason ? [{ row, column, reason }] : [];
    });
  });
}

export function summaryOf(problems: EntryProblem[]): string {
  const has = (wanted: string): boolean => problems.some(({ reason }) => reason === wanted);
  if (has(entryMessages.missingEmail)) return entryMessages.missingEmails;
  return has(entryMessages.invalidEmail) ? entryMessages.invalidEmails : entryMessages.invalidRows;
}

export const supplierEntries = array(supplierEntry.required())
  .min(1, entryMessages.none)
  .max(MOST_INVITED, entryMessages.tooMany)
  .required(entryMessages.none);
