import { Tag } from '@blueprintjs/core';
import type { ReactNode } from 'react';

export type Tone = 'plain' | 'good' | 'waiting' | 'bad';

/** Where something stands in its workflow. */
export function StateTag({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <Tag minimal round className="state-tag" data-tone={tone}>
      {children}
    </Tag>
  );
}
