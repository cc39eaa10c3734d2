import { useMemo } from 'react';
import { useUser } from './user';

export interface Kept<T> {
  read(): T | undefined;
  /** False when the browser has no room for it, or keeps nothing. */
  write(value: T): boolean;
  clear(): void;
}

/** A browser may refuse to store anything, and what it holds may be damaged. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A value that this browser keeps for this user in this organisation, shared by its tabs. */
export function useOwnStorage<T>(name: string): Kept<T> {
  const { id, organisation } = useUser();
  const key = `tessera.${organisation.id}.${id}.${name}`;
  return useMemo(
    () => ({
      read: () => attempt(() => JSON.parse(localStorage.getItem(key) ?? '')),
      write: (value) =>
        attempt(() => {
          localStorage.setItem(key, JSON.stringify(value));
          return true;
        }) ?? false,
      clear: () => attempt(() => localStorage.removeItem(key)),
    }),
    [key],
  );
}
