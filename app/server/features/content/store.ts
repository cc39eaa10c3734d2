import { sql, type Generated, type Selectable, type SelectQueryBuilder } from 'kysely';
import type { Grouping } from '../../../contract/audience';
import { MANAGES_CONTENT } from '../../../contract/content';
import {
  contentMessages as messages,
  PUBLIC,
  type ContentKind,
  type ContentType,
} from '../../../contract/content-fields';
import { can } from '../../../contract/permissions';
import type { Actor } from '../../platform/actor';
import type { Scope, Tables } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { calendarOf } from '../accounts';
import { inAudience, placesOf, type Places } from '../employees';

interface Owned {
  id: Generated<number>;
  organisation_id: number;
}

/** Resources, news and containers differ only in the fields that they use. */
interface ItemsTable extends Owned {
  kind: ContentKind;
  type: ContentType;
  title: string;
  short_description: string;
  description: string | null;
  /** The description and the tags again, to search in. */
  plain_text: string;
  tag_text: string;
  /** The day from which employees see it. */
  date: string;
  visibility: number;
  grouping: Grouping;
  image_id: number | null;
  media_id: number | null;
  is_sample: Generated<number>;
  created_at: string;
  revision: Generated<number>;
}

declare module '../../platform/database' {
  interface Tables {
    content_items: ItemsTable;
    content_links: Owned & {
      item_id: number;
      container_id: number | null;
      group_id: number | null;
    };
    content_labels: Owned & {
      item_id: number;
      facet: 'tag' | 'language';
      label: string;
      /** In lower case, to match by. */
      folded: string;
    };
    content_views: Owned & { item_id: number; account_id: number; day: string };
  }
}

export type StoredItem = Selectable<ItemsTable>;
export type Items = SelectQueryBuilder<Tables, 'content_items', object>;

export interface Viewer extends Scope {
  today: string;
  /** Where an employee works. A content manager has none, and sees everything. */
  places?: Places;
}

export async function viewerOf(services: Services, actor: Actor, forMe = false): Promise<Viewer> {
  const { db, organisationId, roles } = actor;
  const seesAll = !forMe && can(roles, MANAGES_CONTENT);
  const places = seesAll ? undefined : await placesOf(actor);
  return { db, organisationId, today: calendarOf(services, actor).today, places };
}

/** The one rule of who sees what. Every list, count, link and file starts from it. */
export function itemsFor({ db, organisationId, today, places }: Viewer, kind?: ContentKind): Items {
  const own = db
    .selectFrom('content_items')
    .where((where) => where.and({ organisation_id: organisationId, ...(kind && { kind }) }));
  if (!places) return own;
  return own
    .where('visibility', '=', PUBLIC)
    .where('date', '<=', today)
    .where(sql<boolean>`(type in ('ARTICLE', 'TEXT') or media_id is not null)`)
    .where(inAudience('content_items', places));
}

export async function loadItem(
  viewer: Viewer,
  id: number,
  kind?: ContentKind,
): Promise<StoredItem> {
  const row = await itemsFor(viewer, kind).selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new Refusal(messages.notFound[kind ?? 'any'], 404);
  return row;
}
