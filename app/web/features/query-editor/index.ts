import './query-editor.css';

export { MeasurePicker } from './MeasurePicker';
export { QueryEditor } from './QueryEditor';
