import { formatDate } from 'tessera-esg/registry';
import { requestLink, reviewLink, type Round } from '../../../contract/submissions';
import type { Actor } from '../../platform/actor';
import { holdersOf } from '../accounts';
import { deadlineOf } from '../events';
import { notifyAndMail } from '../notifications';
import type { Asked } from './requests';

export async function tellManagers(actor: Actor, origin: string, asked: Asked): Promise<void> {
  await notifyAndMail(actor, origin, await holdersOf(actor, 'manage_suppliers'), {
    title: `${asked.supplier_name} submitted figures for ${asked.event}`,
    body: 'Accept them, or return them with a comment.',
    link: reviewLink(asked.id),
  });
}

export async function tellSupplier(
  actor: Actor,
  origin: string,
  asked: Asked,
  { outcome, comment }: Pick<Round, 'outcome' | 'comment'>,
): Promise<void> {
  if (asked.account_id === null || asked.standing !== 'approved') return;
  await notifyAndMail(actor, origin, [asked.account_id], {
    title: `${actor.organisation.name} ${outcome} your figures for ${asked.event}`,
    body:
      outcome === 'accepted'
        ? 'Thank you. There is nothing more to do.'
        : `${comment}\n\nPlease submit them again by ${formatDate(deadlineOf(asked))}.`,
    link: requestLink(asked.id, actor.organisationId),
  });
}
