import { array, boolean, number, object, string, type InferType } from 'yup';
import { download, endpoint, idOf, nothing } from './endpoint';
import { optionalText, requiredText } from './field-rules';
import { GROUPS, MANAGES_GROUPS, ofGroup } from './interest-groups';
import { listQuery, total } from './lists';
import { imageInput } from './media';

export const postMessages = {
  notFound: 'Post not found',
  noComment: 'Comment not found',
  notYours: 'Only its author, or someone who manages groups, can delete this.',
  chooseReason: 'Choose one of the reasons.',
  alreadyReported: 'You have already reported this post.',
  notReported: 'This post has no reports waiting.',
  reasonsNeeded: 'Keep at least one reason.',
  reasonTwice: 'Each reason must be different.',
  commented: (title: string): string => `New comment on "${title}"`,
  reported: (group: string): string => `A post in ${group} was reported`,
  removed: (title: string): string => `Your post "${title}" was removed`,
  newEvent: (group: string, name: string): string => `New event in ${group}: ${name}`,
};

const count = number().integer().required();
const text = string().defined();
const person = object({ name: text, photoURL: string().nullable().defined() });
export type Author = InferType<typeof person>;

export const postFields = object({
  title: requiredText('Title', 150),
  description: optionalText('Text', 5000).default(''),
  coverImage: imageInput.default(null),
  isIdea: boolean().default(false),
});
export type PostFields = InferType<typeof postFields>;

const post = object({
  id: idOf('post'),
  groupId: count,
  group: text,
  owner: person,
  datePublished: text,
  content: object({ title: text, description: text, coverImage: string().nullable().defined() }),
  isIdea: boolean().required(),
  likes: count,
  comments: count,
  views: count,
  isLiked: boolean().required(),
  isOwn: boolean().required(),
  /** By the caller. */
  isReported: boolean().required(),
});
export type Post = InferType<typeof post>;

const reportedPost = post.shape({ reason: text, reports: count });
export type ReportedPost = InferType<typeof reportedPost>;

export const commentFields = object({ text: requiredText('Comment', 1500) });
const comment = object({ id: count, owner: person, date: text, text, isOwn: boolean().required() });
export type PostComment = InferType<typeof comment>;

export const reportFields = object({
  reason: string().required(postMessages.chooseReason),
  remarks: optionalText('Remarks', 1500).default(''),
});
export type ReportFields = InferType<typeof reportFields>;

const remark = object({ id: count, raisedBy: text, date: text, reason: text, remarks: text });
export type Remark = InferType<typeof remark>;

export const reasonFields = object({
  reasons: array(requiredText('Reason', 80))
    .min(1, postMessages.reasonsNeeded)
    .max(20)
    .required()
    .test('different', postMessages.reasonTwice, (all) => new Set(all).size === all.length),
  revision: number().integer(),
});

const POSTS = `${GROUPS}/posts`;
const params = object({ id: idOf('post') });
const postQuery = listQuery(['datePublished', 'title', 'likes', 'comments', 'views']);
const posts = object({ data: array(post).required(), total });

export const postsApi = {
  list: endpoint({
    method: 'GET',
    path: `${GROUPS}/:id/posts`,
    summary: "A group's posts, the newest first.",
    access: 'employee',
    request: object({ params: ofGroup, query: postQuery }),
    response: posts,
  }),
  feed: endpoint({
    method: 'GET',
    path: POSTS,
    summary: 'The posts of all the groups that you follow.',
    access: 'employee',
    request: object({ query: postQuery }),
    response: posts,
  }),
  create: endpoint({
    method: 'POST',
    path: `${GROUPS}/:id/posts`,
    summary: 'Post in a group.',
    access: 'employee',
    request: object({ params: ofGroup, body: postFields }),
    response: object({ id: count }),
    example: { body: { title: 'Who is in on Friday?' } },
  }),
  get: endpoint({
    method: 'GET',
    path: `${POSTS}/:id`,
    summary: 'One post.',
    access: 'employee',
    request: object({ params }),
    response: post,
  }),
  cover: endpoint({
    method: 'GET',
    path: `${POSTS}/:id/cover`,
    summary: "A post's image.",
    access: 'employee',
    request: object({ params }),
    response: download,
  }),
  view: endpoint({
    method: 'POST',
    path: `${POSTS}/:id/views`,
    summary: 'Count a post as opened. Each person counts once.',
    access: 'employee',
    request: object({ params }),
    response: nothing,
  }),
  like: endpoint({
    method: 'PUT',
    path: `${POSTS}/:id/like`,
    summary: 'Like a post, or take that back.',
    access: 'employee',
    request: object({ params, body: object({ liked: boolean().required() }) }),
    response: nothing,
    example: { body: { liked: true } },
  }),
  comments: endpoint({
    method: 'GET',
    path: `${POSTS}/:id/comments`,
    summary: "A post's comments, the newest first.",
    access: 'employee',
    request: object({ params, query: listQuery([]) }),
    response: object({ data: array(comment).required(), total }),
  }),
  comment: endpoint({
    method: 'POST',
    path: `${POSTS}/:id/comments`,
    summary: 'Comment on a post, and tell its author.',
    access: 'employee',
    request: object({ params, body: commentFields }),
    response: object({ id: count }),
    example: { body: { text: 'Count me in.' } },
  }),
  removeComment: endpoint({
    method: 'DELETE',
    path: `${GROUPS}/comments/:id`,
    summary: 'Delete your own comment, or with manage_interest_groups, any.',
    access: 'employee',
    request: object({ params: object({ id: idOf('postComment') }) }),
    response: nothing,
  }),
  report: endpoint({
    method: 'POST',
    path: `${POSTS}/:id/reports`,
    summary: 'Report a post to those who manage groups. Its author is not told who did.',
    access: 'employee',
    request: object({ params, body: reportFields }),
    response: nothing,
    example: { body: { reason: 'Off topic' } },
  }),
  reasons: endpoint({
    method: 'GET',
    path: `${GROUPS}/reporting-reasons`,
    summary: 'The reasons for which a post in any group can be reported.',
    access: 'employee',
    request: nothing,
    response: reasonFields.shape({ revision: count }),
  }),
  saveReasons: endpoint({
    method: 'PUT',
    path: `${GROUPS}/reporting-reasons`,
    summary: 'Replace those reasons. A report keeps the reason that it was made with.',
    access: MANAGES_GROUPS,
    request: object({ body: reasonFields }),
    response: nothing,
    example: { body: { reasons: ['Off topic'] } },
  }),
  reported: endpoint({
    method: 'GET',
    path: `${GROUPS}/:id/reported-posts`,
    summary: "A group's posts with reports waiting, and the latest reason for each.",
    access: MANAGES_GROUPS,
    request: object({ params: ofGroup, query: postQuery }),
    response: object({ data: array(reportedPost).required(), total }),
  }),
  remarks: endpoint({
    method: 'GET',
    path: `${GROUPS}/reported-remarks/:id`,
    summary: 'The waiting reports of a post.',
    access: MANAGES_GROUPS,
    request: object({ params, query: listQuery([]) }),
    response: object({ data: array(remark).required(), total }),
  }),
  dismiss: endpoint({
    method: 'POST',
    path: `${GROUPS}/reported-post/:id/dismiss`,
    summary: 'Keep a post, and close its reports.',
    access: MANAGES_GROUPS,
    request: object({ params }),
    response: nothing,
  }),
  removeReported: endpoint({
    method: 'DELETE',
    path: `${GROUPS}/reported-post/:id`,
    summary: 'Remove a post, and tell its author.',
    access: MANAGES_GROUPS,
    request: object({ params: object({ id: idOf('reportedPost') }) }),
    response: nothing,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: `${POSTS}/:id`,
    summary: 'Delete your own post, or with manage_interest_groups, any.',
    access: 'employee',
    request: object({ params }),
    response: nothing,
  }),
};
