import type { ContentLink } from '../../../contract/content';
import {
  contentMessages as messages,
  linkTypeOf,
  PUBLIC,
  type ContentFields,
  type ContentKind,
  type LinkType,
} from '../../../contract/content-fields';
import { Refusal } from '../../platform/errors';
import { groupTitles } from '../interest-groups';
import { itemsFor, type Items, type Viewer } from './store';

type Given = ContentFields['link'];
type Targets = Record<LinkType, Map<number, string>>;

async function targetsOf(viewer: Viewer, containers: Items): Promise<Targets> {
  const rows = await containers.select(['id', 'title']).execute();
  return {
    container: new Map(rows.map(({ id, title }) => [id, title])),
    'interest-group': await groupTitles(viewer),
  };
}

/** The links that lead to one of the targets, with their titles. */
function named(targets: Targets, links: Given): ContentLink[] {
  return links.flatMap(({ type, value }) => {
    if (!type || type === 'generic' || !value) return [];
    const title = targets[type].get(value);
    return title ? [{ type, value, title }] : [];
  });
}

/** Each item's links, without the containers that the viewer may not see. */
export async function loadLinks(
  viewer: Viewer,
  ids: number[],
): Promise<(id: number) => ContentLink[]> {
  const targets = await targetsOf(viewer, itemsFor(viewer, 'container'));
  const rows = await viewer.db
    .selectFrom('content_links')
    .selectAll()
    .where('item_id', 'in', [0, ...ids])
    .orderBy('id')
    .execute();
  return (id) =>
    named(
      targets,
      rows
        .filter(({ item_id }) => item_id === id)
        .map(({ container_id, group_id }) => ({
          type: container_id ? 'container' : 'interest-group',
          value: container_id ?? group_id,
        })),
    );
}

export async function previewLinks(manager: Viewer, links: Given): Promise<ContentLink[]> {
  const open = itemsFor(manager, 'container').where('visibility', '=', PUBLIC);
  return named(await targetsOf(manager, open), links);
}

export async function saveLinks(
  manager: Viewer,
  { id, kind }: { id: number; kind: ContentKind },
  links: Given,
): Promise<void> {
  const { db, organisationId } = manager;
  const allowed = linkTypeOf(kind);
  const targets = await targetsOf(manager, itemsFor(manager, 'container'));
  const values = new Set<number>();
  for (const { type = allowed, value } of links) {
    if (type === 'generic' || !value) continue;
    if (type !== allowed) throw new Refusal(messages.wrongLink(allowed));
    if (!targets[allowed].has(value)) throw new Refusal(messages.noSuchLink(allowed, value));
    values.add(value);
  }
  await db.deleteFrom('content_links').where('item_id', '=', id).execute();
  const rows = [...values].map((value) => ({
    organisation_id: organisationId,
    item_id: id,
    ...(allowed === 'container' ? { container_id: value } : { group_id: value }),
  }));
  if (rows.length > 0) await db.insertInto('content_links').values(rows).execute();
}
