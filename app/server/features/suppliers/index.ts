export { inviteSuppliers } from './invitations';
export { claimName, loadSupplierNames, namesOf } from './names';
export { supplierContact } from './personal-data';
export { supplierRoutes } from './routes';
export { addSampleSuppliers } from './sample';
export { approvedSupplier, loadSupplier, selectSuppliers, type Supplier } from './store';
