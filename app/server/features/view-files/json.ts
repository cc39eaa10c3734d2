import stringify from 'json-stringify-pretty-compact';
import { ValidationError } from 'yup';
import { viewFileMessages as messages } from '../../../contract/view-files';
import { messageOf, Refusal } from '../../platform/errors';

export type Json = Record<string, unknown>;

export const isRecord = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A copy in which `change` has had every object and value, the innermost first. */
export function rewritten(value: unknown, change: (part: unknown) => unknown): unknown {
  if (Array.isArray(value)) return change(value.map((each) => rewritten(each, change)));
  if (!isRecord(value)) return change(value);
  const entries = Object.entries(value).map(([key, each]) => [key, rewritten(each, change)]);
  return change(Object.fromEntries(entries));
}

/** These keys come in this order, which reads best. Any others follow alphabetically. */
const KEY_ORDER =
  `format page viewTitle viewDescription userGroups isSupplier key title chartType version
  label member indicator numerator denominator operator values measures dimensions dimension granularity
  timeDimensions dateRange filters filterBy columns viewCharts images query options layouts
  lg md sm xs xxs x y w h`.split(/\s+/);

function byKeyOrder([a]: [string, unknown], [b]: [string, unknown]): number {
  const rank = (key: string): number => (KEY_ORDER.includes(key) ? KEY_ORDER.indexOf(key) : 999);
  return rank(a) - rank(b) || (a < b ? -1 : 1);
}

/** The same text for the same content, with short things on one line. */
export function writeJson(file: Json): string {
  const ordered = rewritten(file, (part) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(byKeyOrder)) : part,
  );
  return `${stringify(ordered, { maxLength: 100 })}\n`;
}

/** `words` say what kind of file was expected. */
export function readJson(
  bytes: Buffer,
  words: Pick<typeof messages, 'notJson' | 'notObject'> = messages,
): Json {
  // Windows PowerShell writes redirected output as UTF-16.
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new Refusal(words.notJson(placeOfBreak(text, messageOf(error))));
  }
  if (!isRecord(file)) throw new Refusal(words.notObject);
  return file;
}

/** V8 names no position for a stray token, so the shortest start with that fault is looked for. */
function placeOfBreak(text: string, reason: string): string {
  const isStray = (message: string): boolean => message.startsWith('Unexpected token');
  const breaksBy = (length: number): boolean => {
    try {
      JSON.parse(text.slice(0, length));
      return false;
    } catch (error) {
      return isStray(messageOf(error));
    }
  };
  let [sound, broken] = [0, text.length];
  while (isStray(reason) && broken - sound > 1) {
    const middle = Math.floor((sound + broken) / 2);
    if (breaksBy(middle)) broken = middle;
    else sound = middle;
  }
  const position = Number(/position (\d+)/.exec(reason)?.[1] ?? (isStray(reason) ? sound : broken));
  const lines = text.slice(0, position).split('\n');
  return messages.at(lines.length, (lines.at(-1)?.length ?? 0) + 1);
}

/** A refusal that names the field. */
export function fault(path: string, reason: string): ValidationError {
  return new ValidationError(`${path}: ${reason}`, undefined, path);
}

/** Runs a check whose own paths start at `prefix`. */
export function checked<T>(prefix: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const own = error.path ?? '';
    const reason =
      own && error.message.startsWith(own) ? `It${error.message.slice(own.length)}` : error.message;
    throw fault(
      [prefix, own].filter(Boolean).join('.'),
      reason.replace(/, but the final value was.*/s, '.'),
    );
  }
}

/** Misspelt fields would otherwise be dropped without a word. */
export function refuseUnknown(prefix: string, given: Json, known: string[]): void {
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw fault([prefix, unknown].filter(Boolean).join('.'), messages.unknownField);
}
