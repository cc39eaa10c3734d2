import './reports.css';
import './reading/reading.css';

export { AuditorPage } from './AuditorPage';
export { ReportListPage } from './list/ReportListPage';
export { ReportPage } from './ReportPage';
export { NewReportPage } from './wizard/NewReportPage';
