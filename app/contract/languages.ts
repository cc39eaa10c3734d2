/** ISO 639-1. A language's id is its position, so new ones go at the end. */
export const LANGUAGE_CODES =
  'en ar bn bg zh hr cs da nl fi fr de el gu he hi hu id ga it ja ko lt ms no fa pl pt pa ro ru sk es sw sv tl ta th tr uk ur vi cy'.split(
    ' ',
  );

const NAMES = new Intl.DisplayNames('en-GB', { type: 'language' });

export const languageName = (code: string): string => NAMES.of(code) ?? code;

export function listLanguages(): { id: number; name: string; code: string }[] {
  return LANGUAGE_CODES.map((code, at) => ({ id: at + 1, name: languageName(code), code })).sort(
    (a, b) => a.name.localeCompare(b.name, 'en'),
  );
}
