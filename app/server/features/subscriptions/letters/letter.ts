import type { Mail } from '../../../platform/mail';
import type { Notice } from '../../notifications';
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
  const sizeWith = (blocks: Block[]): number => Buffer.byteLength(toHtml({ ...whole, blocks }));
  const frame = sizeWith([]);
  const isHeadline = ({ kind }: Block): number => Number(kind === 'headline');
  const kept = new Set<Block>();
  let size = frame;
  for (const block of whole.blocks.toSorted((a, b) => isHeadline(b) - isHeadline(a))) {
    size += sizeWith([block]) - frame;
    if (size > LARGEST_HTML) break;
    kept.add(block);
  }
  const left = whole.blocks.length - kept.size;
  if (left === 0) return whole;
  return {
    ...whole,
    blocks: whole.blocks.filter((block) => kept.has(block)),
    paragraphs: [...whole.paragraphs, messages.moreWidgets(left)],
  };
}

export function toMail(whole: Letter): Omit<Mail, 'to'> {
  const letter = fitted(whole);
  return {
    subject: letter.subject.replace(/\s+/g, ' '),
    text: toText(letter),
    html: toHtml(letter),
  };
}

/** The letter's headline, for the inbox. */
export function toNotice({ title, about, open }: Letter): Notice {
  const url = open && new URL(open.url);
  return { title, body: about[0], link: url && url.pathname + url.search };
}
