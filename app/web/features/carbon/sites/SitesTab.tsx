import type { ReactNode } from 'react';

export function SitesTab(): ReactNode {
  return null;
}
