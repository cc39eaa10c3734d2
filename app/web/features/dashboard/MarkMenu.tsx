import { Menu, MenuItem } from '@blueprintjs/core';
import { Filter, Th } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Mark } from 'tessera-esg/registry';
import { Dropdown } from '../../ui/Dropdown';
import { messages } from './messages';

export function markLabel({ categories }: Mark): string {
  return categories.map(({ label }) => label).join(' · ');
}

interface MarkMenuProps {
  mark: Mark;
  point: { x: number; y: number };
  onFilter: () => void;
  onDrill: () => void;
  onClose: () => void;
}

/** What can be done with the mark that was just chosen. */
export function MarkMenu({ mark, point, onFilter, onDrill, onClose }: MarkMenuProps): ReactNode {
  const menu = (
    <Menu>
      <MenuItem icon={<Th />} text={messages.seeRows} onClick={onDrill} />
      <MenuItem icon={<Filter />} text={messages.filterBy(markLabel(mark))} onClick={onFilter} />
    </Menu>
  );
  // Outside the tile, whose transform would otherwise become the origin of fixed positions.
  return createPortal(
    <div style={{ position: 'fixed', left: point.x, top: point.y }}>
      <Dropdown isOpen placement="bottom-start" content={menu} onClose={onClose}>
        <span />
      </Dropdown>
    </div>,
    document.body,
  );
}
