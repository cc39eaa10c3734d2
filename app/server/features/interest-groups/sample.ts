import { SAMPLE_COMMENTS, SAMPLE_GROUPS } from '../../../../fixtures/sample/groups';
import { daysBefore, seeded } from '../../../../fixtures/sample/month';
import type { Actor } from '../../platform/actor';
import { inTransaction } from '../../platform/database';
import type { Services } from '../../platform/services';
import type { SampleEmployee } from '../employees';
import { sampleImage, storeImageInput } from '../media';
import { addEvent } from './events';
import { createGroup, follow, groupTitles } from './groups';
import { createPost } from './posts';
import { addComment, likePost } from './reactions';
import { reportPost } from './reports';
import type { Member } from './store';

export async function addSampleGroups(
  services: Services,
  outer: Actor,
  staff: SampleEmployee[],
  today: string,
): Promise<void> {
  if ((await groupTitles(outer)).size > 0) return;
  const covers: (number | null | undefined)[] = [];
  for (const at of SAMPLE_GROUPS.keys()) {
    covers.push(await storeImageInput(services, outer, await sampleImage(100 + at)));
  }
  const random = seeded(10);
  const pick = <Item>(items: readonly Item[], count: number): Item[] =>
    items.filter(() => random() < count / items.length).slice(0, count);

  await inTransaction(outer, async (actor) => {
    const as = ({ accountId }: SampleEmployee, daysAgo: number): Member => {
      return { ...actor, accountId, roles: [], at: daysBefore(today, daysAgo) };
    };
    const posts = [];
    for (const [at, { events, posts: written, followers, ...group }] of SAMPLE_GROUPS.entries()) {
      const id = await createGroup(actor, { ...group, imageId: covers[at] });
      for (const [name, inDays, from, to] of events) {
        const day = daysBefore(today, -inDays).slice(0, 10);
        const when = { startDate: `${day}T${from}`, endDate: `${day}T${to}` };
        await addEvent(actor, id, {
          name,
          description: 'A sample event.',
          colour: '#0d7463',
          ...when,
        });
      }
      const members = pick(staff, followers);
      for (const member of members) await follow(as(member, 180), id, true);
      if (at < 2) await follow(actor, id, true);
      posts.push(...written.map((post) => ({ ...post, groupId: id, members })));
    }
    for (const { groupId, members, daysAgo, report, ...post } of posts.sort(
      (a, b) => b.daysAgo - a.daysAgo,
    )) {
      const author = members[Math.floor(random() * members.length)];
      if (!author) continue;
      const id = await createPost(as(author, daysAgo), groupId, { isIdea: false, ...post });
      const later = (member: SampleEmployee): Member => as(member, daysAgo - 0.2 - random() / 2);
      if (report) {
        for (const member of members.slice(0, 2)) await reportPost(later(member), id, report);
        continue;
      }
      for (const member of pick(members, 3 + random() * 12))
        await likePost(later(member), id, true);
      for (const [at, text] of pick(SAMPLE_COMMENTS, 3).entries()) {
        await addComment(as(members[at] ?? author, daysAgo - 0.1 * (at + 1)), id, text);
      }
    }
  });
}
