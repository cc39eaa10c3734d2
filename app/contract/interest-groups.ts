import { array, boolean, number, object, string, type InferType } from 'yup';
import { download, endpoint, idOf, nothing, someId } from './endpoint';
import { eventMessages, hasOffset, hasTime, moment } from './events';
import { optionalText, requiredText } from './field-rules';
import { listQuery, total } from './lists';
import { imageInput } from './media';
import { pillarId } from './pillars';

export const MANAGES_GROUPS = 'manage_interest_groups';

export const groupMessages = {
  notFound: 'Interest Group not found',
  noEvent: 'Event not found',
  titleTaken: (title: string): string => `There is already a group called "${title}".`,
  badColour: 'Colour must be written like #0d7463.',
  mixedDates: 'Give a time for both the start and the end, or for neither.',
};

/** A post trends when it gets this many likes and comments in this many days. */
export const TRENDING = { reactions: 3, days: 7 };

const count = number().integer().required();

export const groupFields = object({
  title: requiredText('Title', 100),
  description: optionalText('Description', 1500).default(''),
  coverImage: imageInput,
  clientPillarId: pillarId,
});
export type GroupFields = InferType<typeof groupFields>;

/** The spec's payloads also say `name` for the title, and `image` for the cover. */
const groupBody = groupFields.transform((body) => {
  const { name, image, ...rest } = body ?? {};
  return { title: name, coverImage: image, ...rest };
});

const group = groupFields.shape({
  id: idOf('interestGroup'),
  coverImage: string().nullable().defined(),
  pillar: string().required(),
  /** Its pillar is switched off, so only those who manage groups see it. */
  isHidden: boolean().required(),
  followers: count,
  posts: count,
  likes: count,
  trendingPosts: count,
  ideasGenerated: count,
  /** 0 for those who do not manage groups. */
  reportedPosts: count,
  isFollowed: boolean().required(),
  revision: count,
});
export type InterestGroup = InferType<typeof group>;

export const groupEventFields = object({
  name: requiredText('Name', 100),
  description: optionalText('Description', 1500).default(''),
  colour: string()
    .matches(/^#[\da-f]{6}$/i, groupMessages.badColour)
    .default('#0d7463'),
  startDate: moment('Start Date'),
  endDate: moment('End Date')
    .test('kind', groupMessages.mixedDates, (end, { parent: { startDate } }) =>
      Boolean(!end || !startDate || hasTime(end) === hasTime(String(startDate))),
    )
    .test(
      'order',
      eventMessages.endsEarly,
      (end, { parent: { startDate } }) => [end, startDate].some(hasOffset) || !(end < startDate),
    ),
});
export type GroupEventFields = InferType<typeof groupEventFields>;

const groupEvent = groupEventFields.shape({
  id: idOf('groupEvent'),
  groupId: count,
  group: string().required(),
  revision: count,
});
export type GroupEvent = InferType<typeof groupEvent>;

const day = string().matches(/^\d{4}-\d\d-\d\d$/);
const eventQuery = listQuery(['startDate']).shape({ from: day, to: day });
export type GroupEventQuery = InferType<typeof eventQuery>;
const events = object({ data: array(groupEvent).required(), total });

const groupQuery = listQuery(['title', 'followers', 'posts', 'reportedPosts']).shape({
  followed: boolean(),
});
export type GroupQuery = InferType<typeof groupQuery>;

export const GROUPS = '/api/interest-groups';
export const ofGroup = object({ id: idOf('interestGroup') });
const ofEvent = object({ id: idOf('groupEvent') });
const revision = number().integer();
const event = { name: 'Lunchtime walk', startDate: '2026-05-04', endDate: '2026-05-04' };

export const groupsApi = {
  list: endpoint({
    method: 'GET',
    path: GROUPS,
    summary: 'The interest groups, with their counts.',
    access: 'employee',
    request: object({ query: groupQuery }),
    response: object({ data: array(group).required(), total }),
  }),
  names: endpoint({
    method: 'GET',
    path: `${GROUPS}/names`,
    summary: 'The title of every interest group, to link to one.',
    access: ['manage_content', MANAGES_GROUPS],
    request: nothing,
    response: object({
      data: array(object({ id: someId.required(), title: string().required() })).required(),
    }),
  }),
  get: endpoint({
    method: 'GET',
    path: `${GROUPS}/:id`,
    summary: 'One interest group.',
    access: 'employee',
    request: object({ params: ofGroup }),
    response: group,
  }),
  cover: endpoint({
    method: 'GET',
    path: `${GROUPS}/:id/cover`,
    summary: "A group's cover image.",
    access: 'employee',
    request: object({ params: ofGroup }),
    response: download,
  }),
  create: endpoint({
    method: 'POST',
    path: GROUPS,
    summary: 'Add an interest group.',
    access: MANAGES_GROUPS,
    request: object({ body: groupBody }),
    response: object({ id: count }),
    example: { body: { title: 'Walkers', clientPillarId: 1 } },
  }),
  update: endpoint({
    method: 'PUT',
    path: `${GROUPS}/:id`,
    summary: 'Replace the details of a group. 409 if `revision` is given and stale.',
    access: MANAGES_GROUPS,
    request: object({ params: ofGroup, body: groupBody.shape({ revision }) }),
    response: nothing,
    example: { body: { title: 'Runners', clientPillarId: 1 } },
  }),
  follow: endpoint({
    method: 'PUT',
    path: `${GROUPS}/:id/follow`,
    summary: 'Follow a group, or stop.',
    access: 'employee',
    request: object({ params: ofGroup, body: object({ followed: boolean().required() }) }),
    response: nothing,
    example: { body: { followed: true } },
  }),
  events: endpoint({
    method: 'GET',
    path: `${GROUPS}/:id/event`,
    summary: "A group's events that touch the days `from` to `to`, the earliest first.",
    access: 'employee',
    request: object({ params: ofGroup, query: eventQuery }),
    response: events,
  }),
  followedEvents: endpoint({
    method: 'GET',
    path: `${GROUPS}/event`,
    summary: 'The same, of all the groups that you follow.',
    access: 'employee',
    request: object({ query: eventQuery }),
    response: events,
  }),
  addEvent: endpoint({
    method: 'POST',
    path: `${GROUPS}/:id/event`,
    summary: "Add an event, and tell the group's followers.",
    access: MANAGES_GROUPS,
    request: object({ params: ofGroup, body: groupEventFields }),
    response: object({ id: count }),
    example: { body: event },
  }),
  updateEvent: endpoint({
    method: 'PUT',
    path: `${GROUPS}/event/:id`,
    summary: 'Replace an event. 409 if `revision` is given and stale.',
    access: MANAGES_GROUPS,
    request: object({ params: ofEvent, body: groupEventFields.shape({ revision }) }),
    response: nothing,
    example: { body: event },
  }),
  removeEvent: endpoint({
    method: 'DELETE',
    path: `${GROUPS}/event/:id`,
    summary: 'Delete an event.',
    access: MANAGES_GROUPS,
    request: object({ params: ofEvent }),
    response: nothing,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: `${GROUPS}/:id`,
    summary: 'Delete a group, with its posts and events.',
    access: MANAGES_GROUPS,
    request: object({ params: ofGroup }),
    response: nothing,
  }),
};
