import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';

/** A route whose screen is loaded, with its feature, when it is first opened. */
export function screen<Name extends string>(
  path: string,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): RouteObject {
  return { path, lazy: async () => ({ Component: (await load())[name] }) };
}
