import { DomUtils, parseDocument } from 'htmlparser2';

export type Root = ReturnType<typeof parseDocument>;
export type Child = Root['children'][number];
export type Element = ReturnType<typeof DomUtils.findAll>[number];

export function findAll(within: Root | Element, ...names: string[]): Element[] {
  return DomUtils.findAll(({ name }) => names.includes(name), within.children);
}

export function wordsIn(node: Child): string {
  return DomUtils.textContent(node).replace(/\s+/g, ' ').trim();
}
