import { Checkbox } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { messages } from '../messages';

export function FindableField(): ReactNode {
  const { field } = useController<{ isFindable: boolean }>({ name: 'isFindable' });
  return <Checkbox checked={field.value} onChange={field.onChange} label={messages.findable} />;
}
