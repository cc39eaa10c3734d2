import { messages, NOUNS, SENTENCES } from './messages';

/** `replace_records` and `replaceRecords` both give "replace records". */
export const inWords = (code: string): string =>
  code
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase();

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const nounOf = (subject: string): string => NOUNS[subject] ?? inWords(subject);

const IRREGULAR: Record<string, string> = { set: 'set', send: 'sent', resend: 'resent' };

function pastOf(verb: string): string {
  if (verb.endsWith('ed')) return verb;
  return IRREGULAR[verb] ?? `${verb.replace(/e$/, '').replace(/([^aeiou])y$/, '$1i')}ed`;
}

function patternOf(subject: string, action: string): string {
  const known = SENTENCES[`${subject}.${action}`] ?? SENTENCES[action];
  if (known) return known;
  const [verb = '', ...object] = inWords(action).split(' ');
  const part = object.length > 0 ? [...object, 'of'] : [];
  return [capitalised(pastOf(verb)), ...part, '{thing}'].join(' ');
}

export function sentenceOf(subject: string, action: string, name: string): string {
  return patternOf(subject, action).replace(/\{thing\}|\{name\}/g, (slot) =>
    slot === '{name}' ? name : `${nounOf(subject)} ${name}`,
  );
}

/** The words of an entry that are the same whatever it was done to. */
export const searchableWords = (subject: string, action: string): string =>
  [sentenceOf(subject, action, ''), nounOf(subject), inWords(action)].join(' ').toLowerCase();

export const nameOrNumber = (name: string | null, id: number): string =>
  name ?? messages.unnamed(id);
