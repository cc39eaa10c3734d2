import { imageMessages } from '../../../contract/images';
import { marketplaceApi as api } from '../../../contract/marketplace';
import { Refusal } from '../../platform/errors';
import { done, route, type Route } from '../../platform/http/route';
import { readImage } from '../images';
import { createInitiative, deleteInitiative, updateInitiative } from './catalogue';
import { enrol, track, withdraw } from './enrolment';
import { describeInitiative, listInitiatives } from './read';
import { loadInitiative } from './store';

export const marketplaceRoutes: Route[] = [
  route(api.list, ({ actor, query }) => listInitiatives(actor, query)),
  route(api.get, async ({ actor, params }) =>
    describeInitiative(await loadInitiative(actor, params.id)),
  ),
  route(api.image, async ({ services, actor, params }) => {
    const { image_id } = await loadInitiative(actor, params.id);
    if (!image_id) throw new Refusal(imageMessages.notFound, 404);
    return readImage(services, actor, image_id);
  }),
  route(api.enrol, ({ actor, body }) => done(enrol(actor, body.initiativeId))),
  route(api.track, ({ actor, params, body }) => done(track(actor, params.id, body))),
  route(api.withdraw, ({ actor, params }) => done(withdraw(actor, params.id))),
  route(api.create, async ({ actor, body }) => ({ id: await createInitiative(actor, body) })),
  route(api.update, ({ actor, params, body }) => done(updateInitiative(actor, params.id, body))),
  route(api.remove, ({ actor, params }) => done(deleteInitiative(actor, params.id))),
];
