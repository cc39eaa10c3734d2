import { groupsApi } from '../../../../app/contract/interest-groups';
import { postsApi } from '../../../../app/contract/posts';
import { PIXEL_URL as coverImage } from '../image';

export async function furnishGroups({ owner, name }) {
  const made = async (endpoint, id, body) => (await owner(endpoint, { params: { id }, body })).id;
  const group = await made(groupsApi.create, undefined, {
    title: name,
    clientPillarId: 1,
    coverImage,
  });
  const post = await made(postsApi.create, group, { title: name, coverImage });
  await made(postsApi.report, post, { reason: 'Off topic', remarks: name });
  return {
    interestGroup: [group],
    groupEvent: [
      await made(groupsApi.addEvent, group, { ...groupsApi.addEvent.example.body, name }),
    ],
    post: [post],
    reportedPost: [await made(postsApi.create, group, { title: name })],
    postComment: [await made(postsApi.comment, post, { text: name })],
  };
}
