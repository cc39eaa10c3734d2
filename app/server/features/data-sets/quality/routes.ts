import { dataSetsApi as api } from '../../../../contract/data-sets';
import { route, type Route } from '../../../platform/http/route';
import { cancelDataSet } from '../confirm';
import { statusOf } from '../status';
import { loadVisible } from '../store';
import { findingsFor } from './checks';
import { confirmWithChoice, restoreDataSet, setReplaced, withdrawDataSet } from './lifecycle';

export const qualityRoutes: Route[] = [
  ...[api.confirmDataSet, api.putConfirmation].map((endpoint) =>
    route(endpoint, async ({ services, actor, params: { id }, body }) => {
      const row =
        body.confirmType === 'CONFIRM'
          ? confirmWithChoice(services, actor, id, body)
          : cancelDataSet(services, actor, id);
      return statusOf(actor, await row);
    }),
  ),

  route(api.checkDataSet, async ({ services, actor, params, signal }) => {
    const row = await loadVisible(actor, params.id);
    return (await findingsFor(services, actor, row, signal)).checks;
  }),

  route(api.setReplaced, async ({ actor, params, body }) =>
    statusOf(actor, await setReplaced(actor, params.id, body.replaces)),
  ),

  route(api.withdrawDataSet, async ({ actor, params }) =>
    statusOf(actor, await withdrawDataSet(actor, params.id)),
  ),

  route(api.restoreDataSet, async ({ services, actor, params, body }) =>
    statusOf(actor, await restoreDataSet(services, actor, params.id, body)),
  ),
];
