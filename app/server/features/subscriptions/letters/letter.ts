import type { Mail } from '../../../platform/mail';
import { messages } from '../messages';
import type { Block, Letter, Link } from './blocks';
import { toHtml } from './html';

export type { Letter };

/** Gmail cuts a message at about 100 kB, and with it the link that stops it. */
const LARGEST_HTML = 90_000;

function blockLines(block: Block): string[] {
  if (block.kind === 'headline') {
    const { title, figure, unit, change, notes } = block;
    const value = [figure, unit].filter(Boolean).join(' ');
    return [`${title}: ${value}`, ...[change?.text ?? [], notes].flat().map((line) => `  ${line}`)];
  }
  const { title, columns, rows, notes } = block;
  const named = (cell: string, at: number): string =>
    columns.length > 2 ? `${columns[at + 1]} ${cell}` : cell;
  const lines = rows.map(({ label, cells }) => `${label}: ${cells.map(named).join('; ')}`);
  return [title, ...[...lines, ...notes].map((line) => `  ${line}`)];
}

function toText(letter: Letter): string {
  const link = (given?: Link): string[] => (given ? [`${given.text}: ${given.url}`] : []);
  return [
    [letter.title, ...letter.about],
    letter.caution ? [letter.caution] : [],
    letter.paragraphs,
    ...letter.blocks.map(blockLines),
    link(letter.open),
    [letter.footer, ...link(letter.manage)],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}

/** Headline figures are the last to be left out of a mail that is too long. */
function fitted(whole: Letter): Letter {
  const blocks = [...whole.blocks];
  let letter = whole;
  while (blocks.length > 1 && Buffer.byteLength(toHtml(letter)) > LARGEST_HTML) {
    blocks.splice(
      blocks.findLastIndex(({ kind }) => kind === 'table'),
      1,
    );
    const more = messages.moreWidgets(whole.blocks.length - blocks.length);
    letter = { ...whole, blocks, paragraphs: [...whole.paragraphs, more] };
  }
  return letter;
}

export function toMail(whole: Letter): Omit<Mail, 'to'> {
  const letter = fitted(whole);
  return {
    subject: letter.subject.replace(/\s+/g, ' '),
    text: toText(letter),
    html: toHtml(letter),
  };
}
