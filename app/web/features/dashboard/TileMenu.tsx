import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { More, PanelTable, Th } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { measureSlot, type WidgetDefinition } from 'tessera-esg/registry';
import { Dropdown } from '../../ui/Dropdown';
import { messages } from './messages';

interface TileMenuProps {
  title: string;
  /** Undefined while the chart cannot be drawn. */
  widget: WidgetDefinition | undefined;
  onTable: () => void;
  onRows: () => void;
  /** Items that go first. */
  children?: ReactNode;
}

export function TileMenu({ title, widget, onTable, onRows, children }: TileMenuProps): ReactNode {
  const hasFigures = widget && !widget.picks && (measureSlot(widget.slots) || widget.queries);
  if (!hasFigures && !children) return null;
  const menu = (
    <Menu>
      {children}
      {hasFigures && <MenuItem icon={<PanelTable />} text={messages.asTable} onClick={onTable} />}
      {hasFigures && measureSlot(widget.slots) && (
        <MenuItem icon={<Th />} text={messages.seeRows} onClick={onRows} />
      )}
    </Menu>
  );
  return (
    <Dropdown className="tile-menu" content={menu}>
      <Button variant="minimal" size="small" icon={<More />} aria-label={messages.menuFor(title)} />
    </Dropdown>
  );
}
