import { createContext, useContext, type Context } from 'react';

/** A context, and a hook that reads it and fails loudly outside its provider. */
export function requiredContext<T>(name: string): [Context<T | undefined>, () => T] {
  const context = createContext<T | undefined>(undefined);
  function useRequired(): T {
    const value = useContext(context);
    if (value === undefined) throw new Error(`${name} is used outside its provider.`);
    return value;
  }
  return [context, useRequired];
}
