import './query-editor.css';

export { readAmount } from './conditions';
export { MeasurePicker } from './MeasurePicker';
export { QueryEditor } from './QueryEditor';
