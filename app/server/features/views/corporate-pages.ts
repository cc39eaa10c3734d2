import { CORPORATE_PAGES } from '../../../../fixtures/dashboards';
import { BLANK_DASHBOARD, type NewView, type PageName } from '../../../contract/views';

export function corporatePage(page: PageName): NewView {
  return { ...BLANK_DASHBOARD, ...CORPORATE_PAGES[page], userGroups: [] };
}
