import type { ReactNode } from 'react';

export function FactorsTab(): ReactNode {
  return null;
}
