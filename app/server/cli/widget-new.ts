import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { builtInWidgets } from '../../../widgets';
import { Refusal } from '../platform/errors';
import type { Command } from './command';
import { findProject, shown, widgetsIn } from './widget/project';
import { writeProject, writeWidget } from './widget/scaffold';

const LONGEST_NAME = 40;

function checkName(name: string): void {
  if (name.length > LONGEST_NAME) {
    throw new Refusal(`A widget's name has at most ${LONGEST_NAME} characters.`);
  }
  if (/^[a-z]\w*$/.test(name)) return;
  const joined = name
    .replace(/^[^a-z]+/i, '')
    .replace(/[\s-]+(\w)/g, (_gap, letter: string) => letter.toUpperCase())
    .replace(/^./, (letter) => letter.toLowerCase());
  throw new Refusal(
    `"${name}" cannot be a widget's type. Use letters and digits, starting in lower case, ` +
      `such as ${/^[a-z]\w*$/.test(joined) ? joined : 'waterfall'}.`,
  );
}

export const command: Command = {
  usage: 'widget new NAME',
  summary: 'Adds a working widget to this project, or starts a plugin project in ./NAME.',
  async run(args, { packageRoot }) {
    const { positionals } = parseArgs({ args, allowPositionals: true });
    const [name] = positionals;
    if (name === undefined || positionals.length > 1) {
      throw new Refusal('Give the widget one name: tessera widget new waterfall');
    }
    checkName(name);
    // Some file systems cannot tell two folders apart by case.
    const same = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
    const builtIn = builtInWidgets.find(({ type }) => same(type));
    if (builtIn) {
      throw new Refusal(`The built-in ${builtIn.title} widget has the type "${builtIn.type}".`);
    }

    const project = findProject(process.cwd());
    const folder = project
      ? path.join(project.root, 'widgets', widgetsIn(project).find(same) ?? name)
      : path.resolve(name);
    if (existsSync(folder)) {
      throw new Refusal(`${shown(folder)} already exists. Choose another name, or remove it.`);
    }
    await (project ? writeWidget : writeProject)(packageRoot, folder, name);
    const steps = [
      ...(project ? [] : [`cd ${name}`, 'npm install']),
      'npm run storybook   # draws it as you edit',
      ...(project?.isTessera
        ? [
            `npx vitest run widgets/${name}`,
            `npx vitest run conformance -t "the ${name} widget"`,
            'npm run docs:widgets',
            'npm start           # has it in the palette',
          ]
        : ['npm test', 'npm run build       # bundles it as a plugin']),
    ];
    console.log(`Created ${shown(folder)}, with a small chart to change into yours. Next:\n`);
    console.log(steps.map((step) => `  ${step}`).join('\n'));
    return 0;
  },
};
