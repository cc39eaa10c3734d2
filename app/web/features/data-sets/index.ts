import './data-sets.css';

export { DataSetListPage } from './DataSetListPage';
export { DropZone } from './DropZone';
export { UploadPage } from './UploadPage';
export { MergeDialog } from './catalogue/MergeDialog';
