import { THEMES } from 'tessera-esg/registry';
import type { Block, Headline, Letter, Table } from './blocks';

// Tables and inline styles only, since mail clients drop style sheets and block images.

const { text, mutedText, accent, subtle, gridLine, good, bad } = THEMES.light;
const FONT = "font-family:'Segoe UI',Helvetica,Arial,sans-serif";
const SMALL = `font-size:12px;line-height:18px;color:${mutedText}`;
const TONES = { good, bad, neutral: mutedText };
const ARROWS = { up: '▲ ', down: '▼ ', flat: '' };
const LAYOUT = 'role="presentation" cellpadding="0" cellspacing="0"';

/** HTML that is safe as it stands. Only `markup` makes it. */
class Markup {
  constructor(readonly source: string) {}
}
type Piece = string | number | Markup | undefined | false | Piece[];

function sourceOf(piece: Piece): string {
  if (piece instanceof Markup) return piece.source;
  if (Array.isArray(piece)) return piece.map(sourceOf).join('');
  if (piece === undefined || piece === false) return '';
  return String(piece).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Escapes everything that is put into it, but other markup. */
function markup(parts: TemplateStringsArray, ...pieces: Piece[]): Markup {
  const written = parts.map((part, at) => part.replace(/\n\s*/g, '') + sourceOf(pieces[at]));
  return new Markup(written.join(''));
}

const layout = new Markup(LAYOUT);
const small = (line: string): Markup => markup`<div style="${SMALL}">${line}</div>`;

function headline({ title, figure, unit, change, notes }: Headline): Markup {
  return markup`
    <div style="font-size:13px;line-height:18px;color:${mutedText}">${title}</div>
    <div style="font-size:22px;line-height:32px;font-weight:600">
      ${figure}${unit && markup` <span style="font-size:13px;font-weight:400">${unit}</span>`}
    </div>
    ${change && markup`<div style="font-size:13px;font-weight:600;color:${TONES[change.tone]}">${ARROWS[change.direction]}${change.text}</div>`}
    ${notes.map(small)}`;
}

function headlines(pair: Headline[]): Markup {
  const cards = pair.map(
    (each, at) => markup`${at > 0 && markup`<td width="10"></td>`}
      <td valign="top" bgcolor="${subtle}" style="padding:12px 14px;border-radius:10px">${headline(each)}</td>`,
  );
  return markup`<table ${layout} width="100%" style="table-layout:fixed;margin-top:10px"><tr>${cards}</tr></table>`;
}

function bar(share: number | undefined): Markup | undefined {
  if (!share) return undefined;
  const width = Math.max(1, Math.round(share * 100));
  return markup`<table ${layout} width="${width}%"><tr><td height="10" bgcolor="${accent}" style="border-radius:2px"></td></tr></table>`;
}

function table({ title, columns, rows, notes }: Table): Markup {
  const barred = rows.some((row) => row.bar !== undefined);
  const rule = `border-top:1px solid ${gridLine}`;
  const heads = columns.map(
    (column, at) =>
      markup`<th align="${at ? 'right' : 'left'}" valign="bottom" colspan="${at && barred ? 2 : 1}" style="${SMALL};font-weight:400">${column}</th>`,
  );
  const lines = rows.map(
    (row) => markup`<tr><td style="${rule}">${row.label}</td>
      ${barred && markup`<td width="36%" style="${rule}">${bar(row.bar)}</td>`}
      ${row.cells.map((cell) => markup`<td align="right"${barred && new Markup(' width="30%"')} style="${rule}">${cell}</td>`)}</tr>`,
  );
  return markup`
    <h2 style="margin:26px 4px 4px;font-size:15px;line-height:22px;font-weight:600">${title}</h2>
    ${rows.length > 0 && markup`<table cellpadding="4" cellspacing="0" width="100%" style="font-size:13px;line-height:20px"><tr>${heads}</tr>${lines}</table>`}
    <div style="margin:2px 4px">${notes.map(small)}</div>`;
}

/** Headline figures come first, two to a row. */
function body(blocks: Block[]): Markup[] {
  const figures = blocks.filter((block) => block.kind === 'headline');
  return [
    ...figures.flatMap((_, at) => (at % 2 ? [] : headlines(figures.slice(at, at + 2)))),
    ...blocks.filter((block) => block.kind === 'table').map(table),
  ];
}

export function toHtml(letter: Letter): string {
  const { subject, eyebrow, title, about, caution, paragraphs, open, footer, manage } = letter;
  return markup`<!doctype html>
    <html lang="en"><head>
      <meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
      <meta name="color-scheme" content="light"><title>${subject}</title>
    </head><body style="margin:0;background:#f5f6f2">
    <table ${layout} width="100%" bgcolor="#f5f6f2"><tr><td align="center" style="padding:20px 8px">
    <!--[if mso]><table ${layout} width="620"><tr><td><![endif]-->
    <table ${layout} width="100%" style="max-width:620px;table-layout:fixed;word-wrap:break-word;text-align:left;${FONT};color:${text}">
      <tr><td bgcolor="#0f2b26" style="padding:24px;border-radius:14px 14px 0 0;color:#b0c7bf;font-size:14px;line-height:21px">
        <div style="font-size:11px;letter-spacing:1px;text-transform:uppercase;color:#f0bb5c">${eyebrow}</div>
        <h1 style="margin:4px 0 6px;font-size:22px;line-height:29px;font-weight:600;color:#ffffff">${title}</h1>
        ${about.map((line) => markup`<div>${line}</div>`)}
      </td></tr>
      ${caution && markup`<tr><td bgcolor="#fbf1dc" style="padding:10px 24px;font-size:13px;color:#8a5a00">${caution}</td></tr>`}
      <tr><td bgcolor="#ffffff" style="padding:10px 20px 24px;border-radius:0 0 14px 14px">
        ${paragraphs.map((line) => markup`<p style="margin:12px 4px 0;font-size:15px;line-height:22px">${line}</p>`)}
        ${body(letter.blocks)}
        ${
          open &&
          markup`<table ${layout} style="margin:24px 4px 0"><tr><td bgcolor="${accent}" style="padding:11px 20px;border-radius:8px">
            <a href="${open.url}" style="font-size:14px;font-weight:600;color:#ffffff;text-decoration:none">${open.text}</a>
          </td></tr></table>`
        }
      </td></tr>
      <tr><td style="padding:16px 24px;${SMALL}">
        ${footer}${manage && markup` <a href="${manage.url}" style="color:${accent}">${manage.text}</a>`}
      </td></tr>
    </table>
    <!--[if mso]></td></tr></table><![endif]-->
    </td></tr></table></body></html>`.source;
}
