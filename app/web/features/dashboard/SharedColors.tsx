import {
  createContext,
  useContext,
  useLayoutEffect,
  useMemo,
  useState,
  type ReactNode,
} from 'react';
import type { Slots, WidgetData } from 'tessera-esg/registry';
import { createStore, useStore, type StoreApi } from 'zustand';
import { placesIn, withPlaces, withSeries, type ColorBook } from '../../../contract/color-book';

const openBook = (): StoreApi<{ book: ColorBook }> => createStore(() => ({ book: new Map() }));
const BookContext = createContext<StoreApi<{ book: ColorBook }> | undefined>(undefined);

/** The charts inside give each series the same colour. */
export function SharedColors({ children }: { children: ReactNode }): ReactNode {
  const [store] = useState(openBook);
  return <BookContext.Provider value={store}>{children}</BookContext.Provider>;
}

/** Outside `SharedColors`, a chart has a book of its own. */
export function useColored(slots: Slots, data: WidgetData | undefined): WidgetData | undefined {
  const [own] = useState(openBook);
  const store = useContext(BookContext) ?? own;
  useLayoutEffect(() => {
    if (data) store.setState(({ book }) => ({ book: withSeries(book, slots, data.main) }));
  }, [store, slots, data]);
  // As text, so that a chart is drawn again only when a colour of its own has changed.
  const places = useStore(store, ({ book }) =>
    JSON.stringify(data ? placesIn(withSeries(book, slots, data.main), slots, data.main) : null),
  );
  return useMemo(
    () => data && { ...data, main: withPlaces(data.main, JSON.parse(places)) },
    [data, places],
  );
}
