import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf, Refusal } from '../../platform/errors';

export const PACKAGE = 'tessera-esg';

export interface PackageFile {
  name?: string;
  engines?: Record<string, string>;
  allowScripts?: Record<string, boolean>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

/** A folder whose `widgets/` holds widgets: Tessera's own source, or a plugin project. */
export interface Project {
  root: string;
  isTessera: boolean;
}

export function readPackage(folder: string): PackageFile {
  const file = path.join(folder, 'package.json');
  try {
    return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  } catch (error) {
    throw new Refusal(`${file} cannot be read: ${messageOf(error)}`);
  }
}

export function findProject(from: string): Project | undefined {
  if (existsSync(path.join(from, 'widgets'))) {
    const { name, dependencies, devDependencies } = readPackage(from);
    const isTessera = name === PACKAGE;
    if (isTessera || PACKAGE in { ...dependencies, ...devDependencies }) {
      return { root: from, isTessera };
    }
  }
  const parent = path.dirname(from);
  return parent === from ? undefined : findProject(parent);
}

export function widgetsIn({ root }: Project): string[] {
  return readdirSync(path.join(root, 'widgets')).filter((name) =>
    existsSync(path.join(root, 'widgets', name, 'definition.ts')),
  );
}

/** A path as short as the user could type it. */
export function shown(file: string): string {
  const relative = path.relative('.', file) || '.';
  return relative.startsWith('..') ? file : relative;
}
