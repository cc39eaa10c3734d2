import type { ReactNode } from 'react';

export function MethodTab(): ReactNode {
  return null;
}
