import type { ReactNode } from 'react';
import type { SupplierState } from '../../../../../machines/supplier-approval';
import { StateTag, type Tone } from '../../../ui/StateTag';
import { messages } from '../messages';

const TONES: Partial<Record<SupplierState, Tone>> = {
  pending_approval: 'waiting',
  approved: 'good',
  rejected: 'bad',
};

export function SupplierTag({ state }: { state: SupplierState }): ReactNode {
  return <StateTag tone={TONES[state] ?? 'plain'}>{messages.states[state]}</StateTag>;
}
