import { groupsApi } from '../../../contract/interest-groups';
import { postsApi } from '../../../contract/posts';
import { done, route, type Route } from '../../platform/http/route';
import { changeSetting, loadSetting } from '../../platform/settings';
import { sendMedia, storeImageInput } from '../media';
import { addEvent, deleteEvent, listEvents, onClocks, updateEvent } from './events';
import { createGroup, deleteGroup, follow, groupTitles, updateGroup } from './groups';
import { describeGroup, listGroups } from './list-groups';
import { describePost, followedPosts, listComments, postsOfGroup } from './list-posts';
import { createPost, deletePost } from './posts';
import { addComment, deleteComment, likePost, viewPost } from './reactions';
import { dismissReports, listRemarks, REASONS, reportedPosts, reportPost } from './reports';
import { loadGroup, loadPost } from './store';

const groupRoutes: Route[] = [
  route(groupsApi.list, ({ actor, query }) => listGroups(actor, query)),
  route(groupsApi.names, async ({ actor }) => ({
    data: [...(await groupTitles(actor))].map(([id, title]) => ({ id, title })),
  })),
  route(groupsApi.get, ({ actor, params }) => describeGroup(actor, params.id)),
  route(groupsApi.cover, async (call) =>
    sendMedia(call, call.actor, (await loadGroup(call.actor, call.params.id)).image_id),
  ),
  route(groupsApi.create, async ({ services, actor, body }) => {
    const imageId = await storeImageInput(services, actor, body.coverImage);
    return { id: await createGroup(actor, { ...body, imageId }) };
  }),
  route(groupsApi.update, async ({ services, actor, params, body }) => {
    const imageId = await storeImageInput(services, actor, body.coverImage);
    return done(updateGroup(actor, params.id, { ...body, imageId }));
  }),
  route(groupsApi.remove, ({ actor, params }) => done(deleteGroup(actor, params.id))),
  route(groupsApi.follow, ({ actor, params, body }) =>
    done(follow(actor, params.id, body.followed)),
  ),

  route(groupsApi.events, ({ actor, params, query }) => listEvents(actor, query, params.id)),
  route(groupsApi.followedEvents, ({ actor, query }) => listEvents(actor, query)),
  route(groupsApi.addEvent, async ({ actor, params, body }) => ({
    id: await addEvent(actor, params.id, onClocks(body, actor.organisation.timeZone)),
  })),
  route(groupsApi.updateEvent, ({ actor, params, body }) =>
    done(updateEvent(actor, params.id, onClocks(body, actor.organisation.timeZone))),
  ),
  route(groupsApi.removeEvent, ({ actor, params }) => done(deleteEvent(actor, params.id))),
];

const postRoutes: Route[] = [
  route(postsApi.list, ({ actor, params, query }) => postsOfGroup(actor, params.id, query)),
  route(postsApi.feed, ({ actor, query }) => followedPosts(actor, query)),
  route(postsApi.get, ({ actor, params }) => describePost(actor, params.id)),
  route(postsApi.cover, async (call) =>
    sendMedia(call, call.actor, (await loadPost(call.actor, call.params.id)).image_id),
  ),
  route(postsApi.create, async ({ services, actor, params, body }) => {
    const imageId = await storeImageInput(services, actor, body.coverImage);
    return { id: await createPost(actor, params.id, { ...body, imageId }) };
  }),
  route(postsApi.remove, ({ actor, params }) => done(deletePost(actor, params.id))),
  route(postsApi.view, ({ actor, params }) => done(viewPost(actor, params.id))),
  route(postsApi.like, ({ actor, params, body }) => done(likePost(actor, params.id, body.liked))),
  route(postsApi.comments, ({ actor, params, query }) => listComments(actor, params.id, query)),
  route(postsApi.comment, async ({ actor, params, body }) => ({
    id: await addComment(actor, params.id, body.text),
  })),
  route(postsApi.removeComment, ({ actor, params }) => done(deleteComment(actor, params.id))),

  route(postsApi.report, ({ actor, params, body }) => done(reportPost(actor, params.id, body))),
  route(postsApi.reasons, async ({ actor }) => {
    const { value, revision } = await loadSetting(actor, REASONS);
    return { reasons: value, revision };
  }),
  route(postsApi.saveReasons, ({ actor, body }) =>
    done(changeSetting(actor, REASONS, body.revision, () => body.reasons)),
  ),
  route(postsApi.reported, ({ actor, params, query }) => reportedPosts(actor, params.id, query)),
  route(postsApi.remarks, ({ actor, params, query }) => listRemarks(actor, params.id, query)),
  route(postsApi.dismiss, ({ actor, params }) => done(dismissReports(actor, params.id))),
  route(postsApi.removeReported, ({ actor, params }) => done(deletePost(actor, params.id))),
];

export const interestGroupRoutes: Route[] = [...groupRoutes, ...postRoutes];
