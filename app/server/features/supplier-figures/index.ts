export { suppliersCube } from './cube';
