import { phrasesUnder, sliceOf, valuesOf, type Found, type Row, type Span } from './layout';

const COMPANY =
  /^(?:.*\bby |©[\s\d]*)?(\p{Lu}.{1,60}?[ ,](?:ltd\.?|limited|plc|llp|llc|inc\.?|corp\.?|corporation|gmbh|b\.?v\.?|n\.v\.|s\.a\.|sarl|pty))(?!\p{L})/iu;
const SELLER = /^(supplier|seller|vendor|from|sold by|issued by|service provider)\s*(:|$)/i;
const BUYER =
  /^((bill(ed)?|ship|sold|deliver|invoiced?) to|to:|attn|fao|customer|client|(supply|site|billing|delivery) address|site|premises|account name)\b/i;
const NO_NAME =
  /invoice|factu|rechnung|\bbill\b|statement|receipt|^page|^dear|\bdate\b|number|summary|[:@]|www\.|\d{3}|[.!?]$/i;
const AMOUNT = /^[£$€]? ?[\d,]+([.,]\d\d| \p{L}\w{1,2})$/u;
const DOMAIN = /(?:@|www\.|https?:\/\/(?:www\.)?)([a-z\d-]{4,})\./gi;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

function blockOf(rows: Row[], label: RegExp, lines: number): Set<Span> {
  return new Set(
    rows.flatMap((row, at) =>
      row.phrases.flatMap((phrase, position) => {
        if (!label.test(phrase.text)) return [];
        const beside = row.phrases
          .slice(position + 1, position + 2)
          .filter(({ left }) => phrase.text.endsWith(':') && left - phrase.right < row.size * 10);
        return [phrase, ...beside, ...phrasesUnder(rows, at, phrase, lines)];
      }),
    ),
  );
}

/** No one sign tells who sent a document, so each name is scored on several. */
export function supplierOf(rows: Row[]): Found | undefined {
  const all = rows.map(({ text }) => text).join('\n');
  const letters = lettersOf(all);
  const domains = [...all.matchAll(DOMAIN)].map(([, name = '']) => lettersOf(name));
  const [sellers, buyers] = [blockOf(rows, SELLER, 2), blockOf(rows, BUYER, 3)];
  const firstPage = rows.filter(({ page }) => page === rows[0]?.page);

  const candidates = firstPage.flatMap((row, at) =>
    row.phrases.flatMap((phrase) => {
      const own = phrase.text.replace(SELLER, '').trim();
      const company = COMPANY.exec(own)?.[1];
      const text = company ?? own;
      const isName = company ?? (!NO_NAME.test(text) && /^\p{Lu}/u.test(text) && text.length < 50);
      const key = lettersOf(text);
      if (!isName || key.length < 3 || buyers.has(phrase)) return [];
      const [under] = phrasesUnder(rows, at, phrase);
      const signs: [boolean, number][] = [
        [sellers.has(phrase), 4],
        [company !== undefined, 3],
        [domains.includes(key), 4],
        [domains.some((domain) => key.startsWith(domain)), 2],
        [company !== undefined && /registered|trading name/i.test(row.text), 3],
        [key.length > 8 && letters.split(key).length > 2 && at < 12, 1],
        [/@|www\.|^\d+ \p{L}|\p{L} \d+$/u.test(under?.text ?? ''), 1],
        [phrase.bottom - phrase.top > row.page.height / 70, 1],
        [row.phrases.length > 3 || row.phrases.some((other) => AMOUNT.test(other.text)), -3],
        [phrase.words.some(({ confidence }) => confidence < 60), -3],
      ];
      const score = signs.reduce((sum, [holds, worth]) => sum + (holds ? worth : 0), 0);
      const start = phrase.text.indexOf(text);
      const span = sliceOf(phrase, start, start + text.length);
      return [{ text, span, score: score + Math.max(0, 3 - at * 0.5) }];
    }),
  );
  const [best, ...others] = candidates.toSorted((a, b) => b.score - a.score);
  if (!best || best.score <= 0) return undefined;
  const rival = others.find(({ text }) => !lettersOf(best.text).includes(lettersOf(text)));
  const isClear = best.score >= 4 && best.score - (rival?.score ?? 0) >= 1;
  return { text: best.text, span: best.span, doubt: isClear ? undefined : 'guessed' };
}

function firstCode(values: Span[], code: RegExp): Found | undefined {
  for (const span of values) {
    const text = code.exec(span.text)?.[0];
    if (text && /\d/.test(text)) return { text, span: sliceOf(span, 0, text.length) };
  }
  return undefined;
}

const REFERENCE_LABELS = [
  /\b((invoice|bill|statement|receipt) ?(number|no\b|nr\b|ref(erence)?\b|#)|factuurnummer|rechnungs(nummer|-?nr)|facture n[°o])/i,
  /^(tax )?invoice(?= \S*\d)/i,
  /^#/,
];

export function referenceOf(rows: Row[]): Found | undefined {
  const values = REFERENCE_LABELS.flatMap((label) => valuesOf(rows, label));
  return firstCode(values, /^[\w/-]{2,40}/);
}

const METER_LABELS = [
  /\bmeter (serial( number| no\b)?|number|no\b|id\b|ref(erence)?\b)|^meter:|\bfor meter\b|^serial (number|no\b)/i,
  /\b(mpan|mprn|spid|meter point( reference)?( number)?|supply number)\b\)?/i,
];

export function meterOf(rows: Row[]): Found | undefined {
  const values = METER_LABELS.flatMap((label) => valuesOf(rows, label));
  return firstCode(values, /^(\d[\d ]{8,26}\d\b|[\w/-]{4,30})/);
}

/** The first part of the supply address, which names the building. */
export function siteOf(rows: Row[]): Found | undefined {
  const label =
    /^((supply|site|service|property) address|site( name)?(?=:|$)|premises|supplied to|for the supply (at|to))/i;
  const [span] = valuesOf(rows, label);
  const [first = '', second = ''] = span?.text.split(',') ?? [];
  const text = /^((unit|flat|suite|floor) )?\d+\w?$/i.test(first) ? `${first},${second}` : first;
  return span && { text: text.trim(), span };
}
