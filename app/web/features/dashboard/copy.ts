import { createContext } from 'react';
import type { TextTable, WidgetData } from 'tessera-esg/registry';
import type { LabelledFilter } from '../../../contract/views';

export const FORMATS = ['png', 'svg', 'csv', 'xlsx'] as const;
export type Format = (typeof FORMATS)[number];

export const isPicture = (format: Format): boolean => format === 'png' || format === 'svg';

/** What a widget's host has to show. */
export interface Shown {
  data: WidgetData;
  /** The widget's own table. Left out when there is a note in place of the widget. */
  table?: () => TextTable | undefined;
}

/** Set around the copy of a widget that a file is made from. Each host notes there what it shows. */
export const CopyContext = createContext<WeakMap<Element, Shown> | undefined>(undefined);

/** The dashboard's own filters, with the words that a `Scope` lacks. */
export const FixedFiltersContext = createContext<LabelledFilter[] | undefined>(undefined);
