import { View } from '@react-pdf/renderer';
import { Children, type ReactNode } from 'react';
import type { Block, Pages } from '../model';
import { drawn } from './blocks';
import { isShort } from './lengths';

/** In points: what must be left of a page for a long block to start on it. */
const ROOM_TO_START = 70;
/** More headings in a row than this might not fit on one page. */
const MOST_LEADING = 6;

function leadsOn(block: Block, next: Block): boolean {
  if (block.kind === 'headline') return next.kind === 'table' || next.kind === 'callout';
  return block.kind === 'paragraph'
    ? ['caption', 'lead'].includes(block.look)
    : block.kind === 'heading';
}

/** Blocks in their order, with no heading or caption left alone at the foot of a page. */
export function flowOf(blocks: Block[], pages?: Pages): ReactNode[] {
  const together = (group: Block[], room = 0): ReactNode => (
    <View wrap={false} minPresenceAhead={room}>
      {Children.toArray(group.map((block) => drawn(block, pages)))}
    </View>
  );
  const flow: ReactNode[] = [];
  let leading: Block[] = [];
  for (const [at, block] of blocks.entries()) {
    const next = blocks[at + 1];
    if (next && leadsOn(block, next) && leading.length < MOST_LEADING) {
      leading.push(block);
      continue;
    }
    if (isShort(block)) {
      flow.push(leading.length > 0 ? together([...leading, block]) : drawn(block, pages));
    } else {
      // A long block has no margin of its own: if only that did not fit, all of it would move on.
      const gap = next && <View wrap={false} style={{ height: 8 }} />;
      flow.push(together(leading, ROOM_TO_START), drawn(block, pages), gap);
    }
    leading = [];
  }
  return Children.toArray(flow);
}
