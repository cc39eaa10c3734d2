import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { Contracts } from './Contracts';
import { contractWords as words } from './messages';
import { ResidualMixes } from './ResidualMixes';
import './sites.css';

export function ContractsTab(): ReactNode {
  return (
    <div className="stack book-tab">
      <Contracts />
      <ResidualMixes />
      <Callout icon={null} className="book-callout">
        <strong>{words.fallbackTitle}</strong>
        <p>{words.fallback}</p>
      </Callout>
    </div>
  );
}
