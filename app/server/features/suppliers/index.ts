export { claimName, loadSupplierNames } from './names';
export {
  approvedSupplier,
  findSupplier,
  loadSupplier,
  selectSuppliers,
  type Supplier,
} from './store';
