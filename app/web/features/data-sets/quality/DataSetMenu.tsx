import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { Disable, Exchange, More, Undo } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { DataSet } from '../../../../contract/data-sets';
import { Dropdown } from '../../../ui/Dropdown';
import { changesFor, type Change } from './ChangeDialog';
import { qualityMessages as messages } from './messages';

const ICONS = { replace: <Exchange />, withdraw: <Disable />, restore: <Undo /> };

interface Props {
  dataSet: DataSet;
  onChoose: (change: Change) => void;
}

export function DataSetMenu({ dataSet, onChoose }: Props): ReactNode {
  const changes = changesFor(dataSet);
  return (
    <Dropdown
      disabled={changes.length === 0}
      content={
        <Menu>
          {changes.map((change) => (
            <MenuItem
              key={change}
              icon={ICONS[change]}
              text={messages[change]}
              onClick={() => onChoose(change)}
            />
          ))}
        </Menu>
      }
    >
      <Button
        variant="minimal"
        size="small"
        icon={<More />}
        disabled={changes.length === 0}
        aria-label={messages.menuFor(dataSet.fileName)}
      />
    </Dropdown>
  );
}
