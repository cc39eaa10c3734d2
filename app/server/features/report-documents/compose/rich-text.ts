import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import { textOf, type Block, type Level, type Paragraph, type Run } from '../model';
import { wordsIn, type Child, type Element } from './html';

type Marks = Omit<Run, 'text'>;
type Setting = Pick<Paragraph, 'look' | 'item'>;

const MARKS: Record<string, Marks> = {
  strong: { bold: true },
  em: { italic: true },
  u: { underline: true },
  s: { strike: true },
  sub: { shift: 'sub' },
  sup: { shift: 'super' },
};
const BLOCKS = ['p', 'div', 'h2', 'h3', 'blockquote', 'ul', 'ol', 'li'];
/** Deeper lists would leave no room for their words. */
const DEEPEST = 8;
const LEVELS: Level[] = [1, 2, 3, 4, 5, 6];

export const below = (level: Level): Level => LEVELS[level] ?? level;

/** A path within the portal leads nowhere from a file. */
function linkOf({ name, attribs: { href = '' } }: Element): Marks {
  const isWhole = name === 'a' && /^(https?|mailto):/i.test(href) && URL.canParse(href);
  return isWhole ? { link: new URL(href).href } : {};
}

function runsOf(node: Child, marks: Marks = {}): Run[] {
  if (node.type === ElementType.Text) return [{ ...marks, text: node.data.replace(/\s+/g, ' ') }];
  if (!DomUtils.isTag(node)) return [];
  if (node.name === 'br') return [{ text: '\n' }];
  const inner = { ...marks, ...MARKS[node.name], ...linkOf(node) };
  return node.children.flatMap((child) => runsOf(child, inner));
}

/** The sanitiser's HTML as blocks. Its headings stand under a heading of level `under`. */
export function richText(html: string, under: Level): Block[] {
  const blocks: Block[] = [];

  function addBlock(element: Element, setting: Setting): void {
    const { name, children } = element;
    if (name === 'h2' || name === 'h3') {
      const level = name === 'h2' ? below(under) : below(below(under));
      if (wordsIn(element)) blocks.push({ kind: 'heading', level, text: wordsIn(element) });
    } else if (name === 'ul' || name === 'ol') {
      const depth = Math.min(DEEPEST, (setting.item?.list.depth ?? -1) + 1);
      const list = { ordered: name === 'ol', depth };
      let number = 0;
      for (const child of children) {
        const isItem = DomUtils.isTag(child) && child.name === 'li';
        add([child], { ...setting, item: { list, number: isItem ? ++number : undefined } });
      }
    } else add(children, name === 'blockquote' ? { ...setting, look: 'quote' } : setting);
  }

  function add(nodes: Child[], setting: Setting): void {
    let runs: Run[] = [];
    const endParagraph = (): void => {
      if (textOf(runs).trim()) {
        const { look, item } = setting;
        blocks.push({ kind: 'paragraph', look, runs, item: item && { ...item } });
        if (item) item.number = undefined;
      }
      runs = [];
    };
    for (const node of nodes) {
      if (DomUtils.isTag(node) && BLOCKS.includes(node.name)) {
        endParagraph();
        addBlock(node, setting);
      } else runs.push(...runsOf(node));
    }
    endParagraph();
  }

  add(parseDocument(html).children, { look: 'body' });
  blocks.forEach((block, at) => {
    const next = blocks[at + 1];
    if (block.kind !== 'paragraph' || !block.item) return;
    block.item.endsList = next?.kind !== 'paragraph' || !next.item;
  });
  return blocks;
}
