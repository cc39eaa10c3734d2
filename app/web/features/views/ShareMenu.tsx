import { Button, Menu } from '@blueprintjs/core';
import { Share } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { View } from '../../../contract/views';
import { Dropdown } from '../../ui/Dropdown';
import { PdfMenuItem } from '../dashboard';
import { messages } from './messages';

/** The ways to get the open dashboard to someone else. */
export function ShareMenu({ view }: { view: View }): ReactNode {
  const menu = (
    <Menu>
      <PdfMenuItem title={view.viewTitle} />
    </Menu>
  );
  return (
    <Dropdown content={menu}>
      <Button icon={<Share />} text={messages.share} />
    </Dropdown>
  );
}
