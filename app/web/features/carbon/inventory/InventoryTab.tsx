import type { ReactNode } from 'react';

export function InventoryTab(): ReactNode {
  return null;
}
