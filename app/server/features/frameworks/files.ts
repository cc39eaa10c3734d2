import { buffer } from 'node:stream/consumers';
import stringify from 'json-stringify-pretty-compact';
import type { Download } from '../../../contract/endpoint';
import {
  frameworkMessages as messages,
  LARGEST_MANIFEST,
  type Framework,
} from '../../../contract/frameworks';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { atMost, type Content } from '../../platform/blobs';
import { inTransaction } from '../../platform/database';
import type { Services } from '../../platform/services';
import { planningErrors } from '../query';
import { readJson } from '../view-files';
import { faultAt } from './places';
import { calculationsOf, readManifest } from './read';
import { addFramework, loadManifest } from './store';

export async function exportFramework(actor: Actor, frameworkId: number): Promise<Download> {
  const { id, ...file } = await loadManifest(actor, frameworkId);
  return {
    fileName: `${file.name} ${file.version}.json`.replace(/[\\/]/g, '-'),
    contentType: 'application/json; charset=utf-8',
    content: `${stringify(file, { maxLength: 100 })}\n`,
  };
}

export async function importFramework(
  services: Services,
  actor: Actor,
  content: Content,
): Promise<Framework> {
  const bytes = await buffer(atMost(LARGEST_MANIFEST, content, messages.tooLarge));
  const file = readManifest(readJson(bytes, messages));
  const calculations = calculationsOf(file);
  const selectors = calculations.map(([, { selector }]) => selector);
  const errors = await planningErrors(services, actor, selectors);
  calculations.forEach(([path], at) => {
    if (errors[at]) throw faultAt(file, `${path}.selector`, errors[at].message);
  });
  return inTransaction(actor, async (scope) => {
    const subjectId = await addFramework(scope, file);
    const { topics, ...framework } = await loadManifest(scope, subjectId);
    const name = `${framework.name} ${framework.version}`;
    await audit(scope, { action: 'import', subject: 'framework', subjectId, name });
    return framework;
  });
}
