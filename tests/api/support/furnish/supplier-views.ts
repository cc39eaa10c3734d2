import { viewsApi } from '../../../../app/contract/views';

export async function supplierViews({ owner, name }) {
  const body = { viewTitle: `${name} for suppliers`, isSupplier: true };
  return { supplierView: [(await owner(viewsApi.create, { body })).perspective.viewId] };
}
