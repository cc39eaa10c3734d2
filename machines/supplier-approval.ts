import { setup, transition } from 'xstate';

/** In the order of the numbers that the API gives them. `unknown`, 0, is never stored. */
export const SUPPLIER_STATES = [
  'unknown',
  'invited',
  'pending_approval',
  'approved',
  'detached',
  'rejected',
] as const;
export type SupplierState = (typeof SUPPLIER_STATES)[number];

export const SUPPLIER_EVENTS = [
  'invite',
  'register',
  'attach',
  'approve',
  'reject',
  'detach',
  'leave',
] as const;
export type SupplierEventName = (typeof SUPPLIER_EVENTS)[number];

export type SupplierRole = 'manager' | 'supplier' | 'other';

export interface SupplierEvent {
  type: SupplierEventName;
  by: SupplierRole;
  hasReason: boolean;
  /** The supplier has an account already, with this organisation or another. */
  isRegistered: boolean;
}

const types: { events?: SupplierEvent } = {};

const joining = {
  invite: { guard: 'byManagerOfNewcomer', target: 'invited' },
  attach: { guard: 'byManagerOfRegistered', target: 'approved' },
  register: { guard: 'bySupplier', target: 'pending_approval' },
} as const;
const detach = { guard: 'byManager', target: 'detached' } as const;
const leave = { guard: 'bySupplier', target: 'detached' } as const;

/** Where one supplier stands with one organisation. */
export const supplierApproval = setup({
  types,
  guards: {
    byManager: ({ event }) => event.by === 'manager',
    byManagerOfNewcomer: ({ event }) => event.by === 'manager' && !event.isRegistered,
    byManagerOfRegistered: ({ event }) => event.by === 'manager' && event.isRegistered,
    byManagerWithReason: ({ event }) => event.by === 'manager' && event.hasReason,
    bySupplier: ({ event }) => event.by === 'supplier',
  },
}).createMachine({
  id: 'supplierApproval',
  initial: 'unknown',
  states: {
    unknown: { on: joining },
    invited: { on: { ...joining, detach } },
    pending_approval: {
      on: {
        approve: { guard: 'byManager', target: 'approved' },
        reject: { guard: 'byManagerWithReason', target: 'rejected' },
        leave,
      },
    },
    approved: { on: { detach, leave } },
    detached: { on: joining },
    rejected: { on: joining },
  },
});

/** Where an event leads from a stored state, or undefined when it is not allowed there. */
export function nextSupplierState(
  state: SupplierState,
  event: SupplierEvent,
): SupplierState | undefined {
  const snapshot = supplierApproval.resolveState({ value: state, context: {} });
  return snapshot.can(event) ? transition(supplierApproval, snapshot, event)[0].value : undefined;
}

/** What someone in this role may do now, given a reason where one is needed. */
export function supplierEventsFor(
  state: SupplierState,
  by: SupplierRole,
  isRegistered: boolean,
): SupplierEventName[] {
  return SUPPLIER_EVENTS.filter((type) =>
    nextSupplierState(state, { type, by, isRegistered, hasReason: true }),
  );
}
