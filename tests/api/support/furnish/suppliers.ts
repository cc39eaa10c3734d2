import { suppliersApi } from '../../../../app/contract/suppliers';
import { addSupplier } from '../suppliers';

export const SUPPLIER_FILES = [[suppliersApi.check, 'Name,Email\nMill,mill@example.com\n']];

/** Not the supplier who calls the portal, since the owner's calls detach this one. */
export async function furnishSuppliers({ org, owner, name }) {
  const suppliers = [{ name: `${name} mill`, email: `${name}@mill.example.com` }];
  await owner(suppliersApi.link);
  return {
    supplier: [(await addSupplier(org, `${name} works`)).supplierId],
    supplierBatch: [(await owner(suppliersApi.invite, { body: { suppliers } })).id],
  };
}
