import type { RouteObject } from 'react-router-dom';
import { READS_REPORTS } from '../../contract/frameworks';
import { AUDITOR_PAGE } from '../../contract/report-evidence';
import { REPORT_PAGES, type ReportMode } from '../../contract/reports';
import { Needs } from './AdminArea';

const screens = (): Promise<typeof import('../features/reports')> => import('../features/reports');

const inMode = (mode: ReportMode): RouteObject => ({
  path: `${REPORT_PAGES}/${mode}-integrated-report/:frameworkId/:reportId`,
  async lazy() {
    const { ReportPage } = await screens();
    return { element: <ReportPage mode={mode} /> };
  },
});

export const reportRoutes: RouteObject = {
  element: <Needs permission={READS_REPORTS} />,
  children: [
    { path: REPORT_PAGES, lazy: async () => ({ Component: (await screens()).ReportListPage }) },
    {
      element: <Needs permission="integrated_reports_write" />,
      children: [
        {
          path: `${REPORT_PAGES}/add-integrated-report/:frameworkId`,
          lazy: async () => ({ Component: (await screens()).NewReportPage }),
        },
      ],
    },
    inMode('edit'),
    inMode('review'),
    inMode('generate'),
  ],
};

export const auditorRoute: RouteObject = {
  path: `${AUDITOR_PAGE}/:token`,
  lazy: async () => ({ Component: (await screens()).AuditorPage }),
};
