import { buffer } from 'node:stream/consumers';
import { sameValue, uniqueTitle } from '../../../contract/suggestions';
import {
  LARGEST_VIEW_FILE,
  VIEW_EXISTS,
  viewFileMessages as messages,
  type Existing,
  type Imported,
} from '../../../contract/view-files';
import { editPermission, viewMessages, type View } from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import { atMost, type Content } from '../../platform/blobs';
import { Refusal } from '../../platform/errors';
import { cleanRichText } from '../../platform/rich-text';
import type { Services } from '../../platform/services';
import { listGroups } from '../accounts';
import { createView, findView, getPage, insist, takenTitles, updateView } from '../views';
import { checkQueries } from './check-queries';
import { contentOf } from './export';
import { withImages } from './images';
import { fault, readJson } from './json';
import { withIds } from './names';
import { readViewFile, type ViewFile } from './read';

/** A group that is dropped would open the view to everyone. */
async function checkGroups(actor: Actor, { userGroups = [] }: ViewFile): Promise<void> {
  const groups = await listGroups(actor);
  const at = userGroups.findIndex((wanted) => !groups.some(({ name }) => name === wanted));
  if (at >= 0) throw fault(`userGroups[${at}]`, viewMessages.unknownGroup(userGroups[at] ?? ''));
}

async function toReplace(
  actor: Actor,
  { page, viewTitle }: ViewFile,
  existing: Existing,
): Promise<View | undefined> {
  if (existing === 'keep') return undefined;
  const titleKey = viewTitle.toLowerCase();
  if (!page && !(await takenTitles(actor)).includes(titleKey)) return undefined;
  if (!existing)
    throw new Refusal((page ? messages.pageExists : messages.exists)(viewTitle), 409, VIEW_EXISTS);
  const view = await (page ? getPage(actor, page) : findView(actor, { title_key: titleKey }));
  if (!view) throw fault('viewTitle', viewMessages.titleTaken);
  return view;
}

export async function importView(
  services: Services,
  actor: Actor,
  content: Content,
  existing: Existing,
): Promise<Imported> {
  const { registry } = services;
  const said = new Set<string>();
  const warn = (text: string): void => void said.add(text);
  const given = readJson(await buffer(atMost(LARGEST_VIEW_FILE, content, messages.tooLarge)));
  const file = readViewFile(await withIds(actor, given, warn), registry, warn);
  await checkGroups(actor, file);
  await checkQueries(services, actor, file, warn);
  const old = await toReplace(actor, file, existing);
  insist(actor, editPermission({ page: old?.page ?? null }));

  const { images, userGroups = [] } = file;
  const replaced = old?.viewCharts ?? [];
  const viewCharts = await withImages(services, actor, file.viewCharts, { images, replaced });
  const viewDescription = cleanRichText(file.viewDescription);
  const view = { ...file, viewCharts, viewDescription, userGroups };
  const warnings = [...said];
  if (!old) {
    const taken = await takenTitles(actor);
    const isTaken = taken.includes(file.viewTitle.toLowerCase());
    const viewTitle = isTaken ? uniqueTitle(file.viewTitle, taken) : file.viewTitle;
    const perspective = await createView(actor, { ...view, viewTitle }, registry);
    return { perspective, outcome: 'created', warnings };
  }
  if (sameValue(contentOf(view), contentOf(old)))
    return { perspective: old, outcome: 'unchanged', warnings };
  const edit = { ...view, revision: old.revision };
  const perspective = await updateView(actor, old.viewId, edit, registry);
  return { perspective, outcome: 'replaced', warnings };
}
