import { eventsApi as api } from '../../../contract/events';
import { route, type Route } from '../../platform/http/route';
import { createEvent, deleteEvent, updateEvent } from './change';
import { extend, remind } from './chase';
import { exportCalendar } from './export';
import { fiscalYearOf, setFiscalYear } from './fiscal-year';
import { asSender } from './mail';
import { getEvent, listEvents, listRequests } from './read';
import { withLocalDates } from './sent-dates';

export const eventRoutes: Route[] = [
  route(api.list, ({ services, actor, query }) => listEvents(asSender(services, actor), query)),
  route(api.get, ({ services, actor, params }) => getEvent(asSender(services, actor), params.id)),
  route(api.create, async ({ services, actor, body }) => {
    const fields = withLocalDates(body, actor.organisation.timeZone);
    const { id, asked, mailed } = await createEvent(services, actor, fields);
    return { id, NumberOfInvitationSent: mailed, NumberOfExistingCustomerAttached: asked };
  }),
  route(api.update, async ({ services, actor, params, body }) => {
    const change = withLocalDates(body, actor.organisation.timeZone);
    await updateEvent(asSender(services, actor), params.id, change);
    return {};
  }),
  route(api.remove, async ({ services, actor, params }) => {
    await deleteEvent(asSender(services, actor), params.id);
    return {};
  }),
  route(api.requests, ({ services, actor, params, query }) =>
    listRequests(asSender(services, actor), params.id, query),
  ),
  route(api.remind, async ({ services, actor, params, body }) => ({
    mailed: await remind(asSender(services, actor), params.id, body.supplierId),
  })),
  route(api.extend, async ({ services, actor, params, body }) => ({
    mailed: await extend(asSender(services, actor), params.id, body),
  })),
  route(api.export, ({ services, actor }) => exportCalendar(actor, services.origin())),
  route(api.fiscalYear, async ({ services, actor }) =>
    fiscalYearOf(actor.organisation, services.now()),
  ),
  route(api.setFiscalYear, async ({ services, actor, body }) =>
    fiscalYearOf(await setFiscalYear(actor, body), services.now()),
  ),
];
