import { httpMessages } from '../../../contract/endpoint';
import {
  marketplaceMessages as messages,
  paybackOf,
  type InitiativeFields,
} from '../../../contract/marketplace';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { hasImage } from '../images';
import { loadInitiative, type StoredInitiative } from './store';

type Details = Pick<
  StoredInitiative,
  | 'name'
  | 'provider'
  | 'category'
  | 'description'
  | 'image_id'
  | 'cost'
  | 'yearly_saving'
  | 'yearly_cut'
  | 'payback_years'
>;

async function columnsOf(scope: Scope, fields: InitiativeFields): Promise<Details> {
  const { name, provider, category, description, imageId, cost } = fields;
  if (imageId && !(await hasImage(scope, imageId))) throw new Refusal(messages.noSuchImage);
  return {
    name,
    provider,
    category,
    description,
    image_id: imageId,
    cost,
    yearly_saving: fields.yearlySaving,
    yearly_cut: fields.yearlyCut,
    payback_years: paybackOf(fields),
  };
}

export function createInitiative(
  actor: Actor,
  fields: InitiativeFields,
  { isSample = false } = {},
): Promise<number> {
  return inTransaction(actor, async (scope) => {
    const { id } = await scope.db
      .insertInto('initiatives')
      .values({
        ...(await columnsOf(scope, fields)),
        organisation_id: scope.organisationId,
        currency: scope.organisation.currency,
        is_sample: Number(isSample),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await audit(scope, { action: 'create', subject: 'initiative', subjectId: id });
    return id;
  });
}

export function updateInitiative(
  actor: Actor,
  id: number,
  { revision, ...fields }: InitiativeFields & { revision: number },
): Promise<void> {
  return inTransaction(actor, async (scope) => {
    await loadInitiative(scope, id);
    const { numUpdatedRows } = await scope.db
      .updateTable('initiatives')
      .set({ ...(await columnsOf(scope, fields)), revision: revision + 1 })
      .where((where) => where.and({ id, revision }))
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw new Refusal(httpMessages.stale, 409);
    await audit(scope, { action: 'update', subject: 'initiative', subjectId: id });
  });
}

export function deleteInitiative(actor: Actor, id: number): Promise<void> {
  return inTransaction(actor, async (scope) => {
    await loadInitiative(scope, id);
    const { numDeletedRows } = await scope.db
      .deleteFrom('initiatives')
      .where('id', '=', id)
      .where('status', 'is', null)
      .executeTakeFirst();
    if (numDeletedRows === 0n) throw new Refusal(messages.stillEnrolled, 409);
    await audit(scope, { action: 'delete', subject: 'initiative', subjectId: id });
  });
}
