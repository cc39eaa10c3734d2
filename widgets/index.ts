import type { WidgetDefinition } from 'tessera-esg/registry';

const modules = import.meta.glob<{ default: WidgetDefinition }>('./*/definition.ts', {
  eager: true,
});

/** One for each folder here that has a definition.ts. */
export const builtInWidgets: WidgetDefinition[] = Object.values(modules).map(
  (module) => module.default,
);
