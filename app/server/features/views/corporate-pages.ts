import { CORPORATE_PAGES } from '../../../../fixtures/dashboards';
import { sameValue } from '../../../contract/suggestions';
import { BLANK_DASHBOARD, type NewView, type PageName } from '../../../contract/views';
import { toDocument } from './document';

/** A corporate dashboard's row, as this release ships it. */
export function shippedColumns(page: PageName): { title: string; document: string; is_default: 1 } {
  const shipped = CORPORATE_PAGES[page];
  const document = toDocument({ ...BLANK_DASHBOARD, ...shipped });
  return { title: shipped.viewTitle, document, is_default: 1 };
}

export function isAsShipped(page: PageName, view: NewView): boolean {
  const { title, document } = shippedColumns(page);
  return view.viewTitle === title && sameValue(JSON.parse(toDocument(view)), JSON.parse(document));
}
