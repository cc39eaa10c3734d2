import { Button, Menu, MenuDivider, MenuItem } from '@blueprintjs/core';
import {
  Document,
  Maximize,
  Media,
  More,
  PanelTable,
  Shapes,
  Th,
  ThList,
} from '@blueprintjs/icons';
import type { ReactElement, ReactNode } from 'react';
import { measureSlot, type WidgetDefinition } from 'tessera-esg/registry';
import { Dropdown } from '../../ui/Dropdown';
import { FORMATS, isPicture, type Format } from './copy';
import { messages } from './messages';

interface TileMenuProps {
  title: string;
  /** Undefined while the chart cannot be drawn. */
  widget: WidgetDefinition | undefined;
  onEnlarge: () => void;
  onTable: () => void;
  onRows?: () => void;
  onDownload: (format: Format) => void;
  /** Items that go first. */
  children?: ReactNode;
}

const ICONS: Record<Format, ReactElement> = {
  png: <Media />,
  svg: <Shapes />,
  csv: <Document />,
  xlsx: <ThList />,
};

export function TileMenu({
  title,
  widget,
  onEnlarge,
  onTable,
  onRows,
  onDownload,
  children,
}: TileMenuProps): ReactNode {
  if (!widget && !children) return null;
  const hasFigures = widget && !widget.picks && (measureSlot(widget.slots) || widget.queries);
  const formats = FORMATS.filter((format) => (isPicture(format) ? widget : hasFigures));
  const menu = (
    <Menu>
      {children}
      {widget && !widget.frameless && (
        <MenuItem icon={<Maximize />} text={messages.enlarge} onClick={onEnlarge} />
      )}
      {hasFigures && <MenuItem icon={<PanelTable />} text={messages.asTable} onClick={onTable} />}
      {hasFigures && onRows && measureSlot(widget.slots) && (
        <MenuItem icon={<Th />} text={messages.seeRows} onClick={onRows} />
      )}
      {widget && (children || !widget.frameless) && <MenuDivider />}
      {formats.map((format) => (
        <MenuItem
          key={format}
          icon={ICONS[format]}
          text={messages.download(format)}
          onClick={() => onDownload(format)}
        />
      ))}
    </Menu>
  );
  return (
    <Dropdown className="tile-menu" content={menu}>
      <Button variant="minimal" size="small" icon={<More />} aria-label={messages.menuFor(title)} />
    </Dropdown>
  );
}
