import sanitize from 'sanitize-html';

const BLOCKS = ['p', 'br', 'h2', 'h3', 'blockquote', 'ul', 'ol', 'li'];
const MARKS = ['strong', 'em', 'u', 's', 'sub', 'sup', 'a'];
const EMPTY_LINE = '<p></p>';

const RULES: sanitize.IOptions = {
  allowedTags: [...BLOCKS, ...MARKS],
  allowedAttributes: { a: ['href', 'target', 'rel'] },
  allowedSchemes: ['http', 'https', 'mailto'],
  allowProtocolRelative: false,
  transformTags: {
    b: 'strong',
    i: 'em',
    h1: 'h2',
    div: 'p',
    a: sanitize.simpleTransform('a', { target: '_blank', rel: 'noopener noreferrer' }),
  },
};

/**
 * Users' HTML, cut down to text, lists, headings and links. Null if no words are left. Whatever a
 * page shows as HTML goes through this before it is stored.
 */
export function cleanRichText(html: string | null | undefined): string | null {
  // The editor writes every space as a non-breaking one, so no line would ever wrap.
  let clean = sanitize(html ?? '', RULES)
    .replaceAll('\u00a0', ' ')
    .replaceAll('<li></li>', '')
    .trim();
  if (!clean.replace(/<[^>]*>/g, '').trim()) return null;
  while (clean.endsWith(EMPTY_LINE)) clean = clean.slice(0, -EMPTY_LINE.length);
  return clean;
}
