import { addCollection } from '../events';

/** It names its supplier, or the sweep would add later ones while the test compares rows. */
export async function furnishEvents({ owner, supplier, name }) {
  const { id } = await addCollection(owner, { name, supplierIds: [supplier.supplierId] });
  return { event: [id] };
}
