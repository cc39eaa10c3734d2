import './data-sets.css';

export { DataSetListPage } from './DataSetListPage';
export { UploadPage } from './UploadPage';
