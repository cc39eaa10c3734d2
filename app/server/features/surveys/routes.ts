import { answersApi, surveysApi as api } from '../../../contract/survey-api';
import { surveyMessages } from '../../../contract/surveys';
import { isRestricted, type Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import { publicRoute, route, type Route } from '../../platform/http/route';
import { giveAnswer, listPrompts, loadPrompt } from './answers';
import { openLink } from './links';
import { listOwnPolls, listPolls, pollStats } from './poll-results';
import { addPoll, deletePoll } from './polls';
import { describeSurveys, listRounds } from './read';
import { closeNow } from './rounds';
import { addSchedule, changeSchedule, deleteSchedule, sendNow } from './schedules';
import { setAnonymity, setQuestions } from './surveys';

const done = (work: Promise<void>): Promise<object> => work.then(() => ({}));
const created = async (id: Promise<number>): Promise<{ id: number }> => ({ id: await id });

function unrestricted(actor: Actor): Actor {
  if (isRestricted(actor)) throw new Refusal(surveyMessages.restricted, 403);
  return actor;
}

export const surveyRoutes: Route[] = [
  route(api.standard, ({ actor }) => describeSurveys(unrestricted(actor))),
  route(api.setQuestions, ({ actor, params, body }) =>
    done(setQuestions(unrestricted(actor), params.id, body)),
  ),
  route(api.setAnonymity, ({ actor, body }) => done(setAnonymity(unrestricted(actor), body))),
  route(api.schedule, ({ services, actor, body }) =>
    created(addSchedule(unrestricted(actor), body, services.now())),
  ),
  route(api.reschedule, ({ services, actor, params, body }) =>
    done(changeSchedule(unrestricted(actor), params.id, body, services.now())),
  ),
  route(api.unschedule, ({ actor, params }) =>
    done(deleteSchedule(unrestricted(actor), params.id)),
  ),
  route(api.sendNow, ({ services, actor, params }) =>
    created(sendNow(unrestricted(actor), params.id, services.now())),
  ),
  route(api.rounds, ({ actor, query }) => listRounds(unrestricted(actor), query)),
  route(api.closeNow, ({ services, actor, params }) =>
    done(closeNow(unrestricted(actor), params.id, services.now())),
  ),
  route(api.polls, ({ actor, query }) => listPolls(unrestricted(actor), query)),
  route(api.addPoll, ({ services, actor, body }) =>
    created(addPoll(unrestricted(actor), body, services.now())),
  ),
  route(api.pollStats, ({ actor, params }) => pollStats(unrestricted(actor), params.id)),
  route(api.removePoll, ({ actor, params }) => done(deletePoll(unrestricted(actor), params.id))),

  route(answersApi.open, async ({ services, actor }) => ({
    data: await listPrompts(actor, services.now()),
  })),
  route(answersApi.results, ({ actor, query }) => listOwnPolls(actor, query)),
  route(answersApi.answer, ({ services, actor, params, body }) =>
    done(giveAnswer(actor, params.id, body, services.now())),
  ),
  publicRoute(answersApi.readLink, async ({ services, body }) => {
    const { actor, id } = await openLink(services, body.token);
    const { name: organisation, timeZone } = actor.organisation;
    return { ...(await loadPrompt(actor, id, services.now())), organisation, timeZone };
  }),
  publicRoute(answersApi.answerLink, async ({ services, body }) => {
    const { actor, id } = await openLink(services, body.token);
    return done(giveAnswer(actor, id, body, services.now()));
  }),
];
