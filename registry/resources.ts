export const INITIATIVE_CATEGORIES = [
  'efficiency',
  'heating',
  'renewables',
  'refrigerants',
  'fleet',
  'travel',
  'freight',
  'waste',
  'water',
  'suppliers',
  'other',
] as const;
export type InitiativeCategory = (typeof INITIATIVE_CATEGORIES)[number];

export interface InitiativeLink {
  name: string;
  category: InitiativeCategory;
  /** A path in the app. */
  link: string;
}

/** What a host can give a view besides figures. Each is absent where the reader cannot open it. */
export interface HostResources {
  /** The marketplace's initiatives, those that save the most emissions first. */
  initiatives?: InitiativeLink[];
}
