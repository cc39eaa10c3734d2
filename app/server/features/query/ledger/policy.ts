import type { Book } from '../../../../contract/carbon-book';
import type { Scope } from '../../../platform/database';
import type { Policy } from '../../accounting';
import { loadYearStart } from '../../accounts';
import { loadLibrary } from '../../factors';
import { loadSupplierNames } from '../../suppliers';

export async function policyOf(scope: Scope, book: Book): Promise<Policy> {
  return {
    book,
    library: await loadLibrary(scope, book),
    yearStart: await loadYearStart(scope),
    supplierNames: await loadSupplierNames(scope),
  };
}
