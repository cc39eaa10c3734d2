import { InputGroup } from '@blueprintjs/core';
import { Search } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { messages } from './messages';

interface SearchBoxProps {
  value: string;
  onChange: (value: string) => void;
  label?: string;
}

export function SearchBox({ value, onChange, label = messages.search }: SearchBoxProps): ReactNode {
  return (
    <InputGroup
      role="searchbox"
      leftIcon={<Search size={14} />}
      aria-label={label}
      placeholder={label}
      maxLength={200}
      value={value}
      onValueChange={onChange}
    />
  );
}
