import type { ReactNode } from 'react';
import { messages } from './messages';

export function Logo(): ReactNode {
  return (
    <span className="logo">
      <svg viewBox="0 0 24 24" aria-hidden>
        <path fill="#3fbfa5" d="M1 11A10 10 0 0 1 11 1v10zM13 13h10a10 10 0 0 1-10 10z" />
        <rect fill="#f0bb5c" x="13" y="1" width="10" height="10" rx="1.5" />
        <rect fill="currentColor" x="1" y="13" width="10" height="10" rx="1.5" />
      </svg>
      <span className="logo-name">{messages.product}</span>
    </span>
  );
}
