import type { ReactNode } from 'react';

export function ContractsTab(): ReactNode {
  return null;
}
