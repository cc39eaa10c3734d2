import { createContext, useContext, useMemo, useState, type ReactNode } from 'react';
import { createStore, type StoreApi } from 'zustand';

interface PresentingState {
  /** A dashboard is on the page. */
  open: boolean;
  fullScreen: boolean;
  /** The title of the PDF that is being made of it. */
  pdfTitle?: string;
}

interface Presenting {
  /** Whose figures they are, which files say. */
  organisation?: { name: string; isSample: boolean };
  store: StoreApi<PresentingState>;
}

const openStore = (): Presenting['store'] =>
  createStore<PresentingState>(() => ({ open: false, fullScreen: false }));
const PresentingContext = createContext<Presenting | undefined>(undefined);

/** Joins a page's Download PDF and full-screen buttons to the dashboard under them. */
export function PresentingProvider({
  organisation,
  children,
}: Pick<Presenting, 'organisation'> & { children: ReactNode }): ReactNode {
  const [store] = useState(openStore);
  const value = useMemo(() => ({ organisation, store }), [organisation, store]);
  return <PresentingContext.Provider value={value}>{children}</PresentingContext.Provider>;
}

/** A dashboard also works with no provider. */
export function usePresenting(): Presenting {
  const [own] = useState(() => ({ store: openStore() }));
  return useContext(PresentingContext) ?? own;
}
