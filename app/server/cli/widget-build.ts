import { existsSync, readdirSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { builtInWidgets } from '../../../widgets';
import { MANIFEST, readPlugin } from '../features/plugins';
import { messageOf, Refusal } from '../platform/errors';
import type { Command } from './command';
import { bundleWidget } from './widget/bundle';
import { findProject, shown, widgetsIn, type Project } from './widget/project';

function foldersToBuild(named: string[], project: Project | undefined): string[] {
  const own = (name: string): string => path.resolve(project?.root ?? '.', 'widgets', name);
  const isWidget = (folder: string): boolean => existsSync(path.join(folder, 'definition.ts'));
  if (named.length > 0) {
    return named.map((name) => {
      const folder = [own(name), path.resolve(name)].find(isWidget);
      if (!folder) throw new Refusal(`Neither widgets/${name} nor ${name} has a definition.ts.`);
      return folder;
    });
  }
  if (project?.isTessera) throw new Refusal('Name the widget: tessera widget build NAME');
  const all = project ? widgetsIn(project).map(own) : [process.cwd()].filter(isWidget);
  if (all.length > 0) return all;
  throw new Refusal('There is no widget here. Start one with: tessera widget new NAME');
}

/** An earlier build is replaced only by one that the server would load. */
async function buildPlugin(
  folder: string,
  out: string,
  done: string[],
  packageRoot: string,
): Promise<string> {
  const draft = await mkdtemp(path.join(tmpdir(), 'tessera-plugin-'));
  try {
    const built = path.join(draft, 'plugin');
    await bundleWidget(folder, built, packageRoot);
    const { type } = (await readPlugin(built, builtInWidgets)).manifest;
    const target = path.join(out, type);
    if (done.includes(target)) throw new Refusal(`Another widget here has the type "${type}".`);
    const present = existsSync(target) ? readdirSync(target) : [];
    if (present.length > 0 && !present.includes(MANIFEST)) {
      throw new Refusal(`${shown(target)} is not a built plugin, so it was left alone.`);
    }
    await rm(target, { recursive: true, force: true });
    await cp(built, target, { recursive: true });
    return target;
  } catch (error) {
    throw new Refusal(`${shown(folder)} was not built. ${messageOf(error)}`);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

export const command: Command = {
  usage: 'widget build [NAME…] [--out DIR]',
  summary: "Bundles this project's widgets as plugins in DIR (dist/plugins), and checks them.",
  async run(args, { packageRoot }) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { out: { type: 'string' } },
    });
    const project = findProject(process.cwd());
    const out = path.resolve(values.out ?? path.join(project?.root ?? '.', 'dist/plugins'));
    const done: string[] = [];
    const folders = foldersToBuild(positionals, project);
    for (const folder of folders) {
      try {
        const target = await buildPlugin(folder, out, done, packageRoot);
        done.push(target);
        console.log(`Built ${shown(target)}`);
      } catch (error) {
        if (folders.length === 1) throw error;
        console.error(messageOf(error));
      }
    }
    if (done.length < folders.length) {
      throw new Refusal(`${done.length} of ${folders.length} widgets built.`);
    }
    const them = done.length > 1 ? 'these folders' : 'that folder';
    console.log(`\nTo install, put ${them} in plugins/ in the data folder, and restart Tessera.`);
    return 0;
  },
};
