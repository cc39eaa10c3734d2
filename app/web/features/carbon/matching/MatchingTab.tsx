import type { ReactNode } from 'react';

export function MatchingTab(): ReactNode {
  return null;
}
