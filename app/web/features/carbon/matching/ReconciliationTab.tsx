import type { ReactNode } from 'react';

export function ReconciliationTab(): ReactNode {
  return null;
}
