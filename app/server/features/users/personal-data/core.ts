import { buffer } from 'node:stream/consumers';
import { ownRows, type PersonalData } from '../../../platform/personal-data';
import { loadPerson } from '../../accounts';
import { corrections, uploads } from './contributions';
import { mail, notifications } from './mail';

const photo: PersonalData = {
  name: 'photo',
  async export(subject) {
    const { photo_blob, photo_type } = await loadPerson(subject, subject.person.id);
    if (!photo_blob) return null;
    const bytes = await buffer(subject.services.blobs.read(subject, photo_blob));
    return `data:${photo_type};base64,${bytes.toString('base64')}`;
  },
  async erase(subject, afterwards) {
    const { photo_blob } = await loadPerson(subject, subject.person.id);
    if (photo_blob) afterwards(() => subject.services.blobs.remove(subject, photo_blob));
  },
};

/** Part of the organisation's record. It knows people by id alone, so erasing the account is enough. */
const kept = (rows: PersonalData): PersonalData => ({ ...rows, erase: async () => undefined });

export const corePersonalData: PersonalData[] = [
  photo,
  ownRows('sessions', 'sessions', ['token_name', 'device', 'address', 'created_at', 'used_at']),
  ownRows('invitations', 'invitations', ['first_name', 'last_name', 'expires_at']),
  notifications,
  ownRows('bookmarks', 'view_bookmarks', ['view_id']),
  ownRows('links', 'share_links', ['view_id', 'name', 'created_at', 'expires_at', 'revoked_at']),
  ownRows('subscriptions', 'subscriptions', ['view_id', 'title', 'paused', 'last_sent_at']),
  ownRows('subscribedTo', 'subscription_recipients', ['subscription_id', 'listed', 'stopped']),
  mail,
  uploads,
  corrections,
  // Not their text, which may quote figures that the reader of the export may not see.
  kept(ownRows('reportComments', 'report_comments', ['report_id', 'event', 'created_at'])),
  kept(ownRows('restatements', 'restatements', ['report_id', 'created_at'])),
  kept(ownRows('activity', 'audit_log', ['at', 'action', 'subject', 'subject_id'])),
];
