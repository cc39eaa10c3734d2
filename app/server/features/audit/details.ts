import { isDeepStrictEqual } from 'node:util';
import type { AuditFact } from '../../../contract/audit';
import { PERMISSION_LABELS } from '../../../contract/permission-labels';
import { PERMISSIONS } from '../../../contract/permissions';
import { LABELS, messages } from './messages';
import type { Names } from './names';
import type { Row } from './select';
import { capitalised, inWords } from './sentences';

/** The kind of thing that a number under each key stands for. */
const REFERS_TO: Record<string, string> = {
  viewId: 'view',
  locationId: 'location',
  numeratorId: 'indicator',
  denominatorId: 'indicator',
  reviewerBefore: 'user',
  reviewerAfter: 'user',
  recipients: 'user',
  groups: 'group',
  company: 'company',
  department: 'department',
  location: 'location',
  'dataSet.by': 'dataSet',
  'dataSet.replaces': 'dataSet',
};
/** These hold the program's own names for things, such as `pending_confirmation`. */
const CODES = /^(parts|fields|user\.cause|(dataSet|rawUpload|report)\.(from|to))$/;
/** These would tell a reader nothing more. */
const UNSAID = ['id', 'revision', 'names', 'needsMapping', 'readBefore', 'openQuestions'];
const SAID_IF_ANY = ['fields', 'rolesGiven', 'rolesTaken'];

interface Context {
  row: Row;
  names: Names;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const labelOf = (path: string, key: string): string =>
  LABELS[path] ?? LABELS[key] ?? capitalised(inWords(key));

/** `path` is the key with its subject in front, at the top of the detail only. */
async function say(context: Context, path: string, key: string, value: unknown): Promise<string> {
  if (value === null || value === undefined || value === '') return messages.none;
  if (typeof value === 'boolean') return value ? messages.yes : messages.no;
  if (typeof value === 'number') {
    const { action, subject } = context.row;
    const kind = action.endsWith('merge') ? subject : (REFERS_TO[path] ?? REFERS_TO[key]);
    return kind ? context.names.thing(kind, value) : String(value);
  }
  if (Array.isArray(value)) {
    const items = await Promise.all(value.map((item) => say(context, path, key, item)));
    return items.join(', ') || messages.none;
  }
  if (isRecord(value)) {
    const parts = Object.entries(value).map(
      async ([name, part]) => `${labelOf(name, name)}: ${await say(context, name, name, part)}`,
    );
    return (await Promise.all(parts)).join('; ') || messages.none;
  }
  const text = String(value);
  const permission = key.startsWith('roles') && PERMISSIONS.find((name) => name === text);
  if (permission) return PERMISSION_LABELS[permission].label;
  return CODES.test(path) || CODES.test(key) ? capitalised(inWords(text)) : text;
}

/** An entry's detail as labelled lines. Of a `before` and an `after`, only what differs. */
export async function detailsOf(row: Row, names: Names): Promise<AuditFact[]> {
  const detail: Record<string, unknown> = JSON.parse(row.detail);
  const facts: AuditFact[] = [];
  const add = async (key: string, ...values: unknown[]): Promise<void> => {
    if (UNSAID.includes(key)) return;
    const path = `${row.subject}.${key}`;
    const [first = '', second] = await Promise.all(
      values.map((value) => say({ row, names }, path, key, value)),
    );
    const value = second === undefined ? first : messages.change(first, second);
    facts.push({ label: labelOf(path, key), value });
  };

  const { before, after, ...rest } = detail;
  const isComparison = isRecord(before) && isRecord(after);
  for (const [key, value] of Object.entries(isComparison ? rest : detail)) {
    if (Array.isArray(value) && value.length === 0 && SAID_IF_ANY.includes(key)) continue;
    const lines = Array.isArray(value) && value.some(isRecord) ? value : [value];
    for (const line of lines) await add(key, line);
  }
  if (!isComparison) return facts;
  for (const key of Object.keys({ ...before, ...after })) {
    if (!isDeepStrictEqual(before[key], after[key])) await add(key, before[key], after[key]);
  }
  return facts;
}
