import type { ReactNode } from 'react';

export function TargetsTab(): ReactNode {
  return null;
}
