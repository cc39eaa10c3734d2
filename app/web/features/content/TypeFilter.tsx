import { HTMLSelect } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { RESOURCE_TYPES, type ContentType } from '../../../contract/content-fields';
import { messages } from './messages';

interface TypeFilterProps {
  value?: ContentType;
  onChange: (type?: ContentType) => void;
}

export function TypeFilter({ value, onChange }: TypeFilterProps): ReactNode {
  return (
    <HTMLSelect
      aria-label={messages.type}
      options={[
        { value: '', label: messages.allTypes },
        ...RESOURCE_TYPES.map((type) => ({ value: type, label: messages.types[type] })),
      ]}
      value={value ?? ''}
      onChange={({ target }) => onChange(RESOURCE_TYPES[target.selectedIndex - 1])}
    />
  );
}
