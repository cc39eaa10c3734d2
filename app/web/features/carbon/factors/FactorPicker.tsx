import type { ReactNode } from 'react';

export interface FactorPickerProps {
  label: string;
  /** A factor's id. */
  value: string | null;
  onChange: (id: string, name: string) => void;
  /** The records' unit. Only the factors that fit it are offered. */
  unit?: string | null;
  error?: string;
}

export function FactorPicker({ label }: FactorPickerProps): ReactNode {
  return label;
}
