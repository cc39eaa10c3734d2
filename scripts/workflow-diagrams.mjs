import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runnerImport } from 'vite';
import { root } from './run.mjs';

export const PAGE = path.join(root, 'docs/workflows.md');

const MACHINES = {
  dataSetStepper: 'machines/data-set-stepper.ts',
  integratedReport: 'machines/integrated-report.ts',
  supplierApproval: 'machines/supplier-approval.ts',
};

const inWords = (name) => name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();

/** Events that lead the same way share an arrow. */
function arrowsFrom({ key, transitions }) {
  const labels = new Map();
  for (const { eventType, guard, target } of [...transitions.values()].flat()) {
    const label = `${inWords(eventType)}${guard ? ` [${inWords(guard)}]` : ''}`;
    labels.set(target[0].key, [...(labels.get(target[0].key) ?? []), label]);
  }
  return [...labels].map(([to, all]) => `  ${key} --> ${to}: ${all.join(', ')}`);
}

function diagramOf({ config, states }) {
  const arrows = Object.values(states).flatMap(arrowsFrom);
  return ['stateDiagram-v2', `  [*] --> ${config.initial}`, ...arrows].join('\n');
}

/** The page, with the diagram under each `<!-- machine -->` drawn from that machine. */
export async function currentPage() {
  let page = readFileSync(PAGE, 'utf8');
  for (const [name, file] of Object.entries(MACHINES)) {
    const { module } = await runnerImport(path.join(root, file), { root });
    const place = new RegExp(`(?<=<!-- ${name} -->\n\n\`\`\`mermaid\n)[^\`]*`);
    if (!place.test(page)) throw new Error(`docs/workflows.md has no diagram for ${name}.`);
    page = page.replace(place, `${diagramOf(module[name])}\n`);
  }
  return page;
}

if (path.basename(process.argv[1] ?? '') === 'workflow-diagrams.mjs') {
  writeFileSync(PAGE, await currentPage());
  console.log(`Wrote ${path.relative(root, PAGE)}`);
}
