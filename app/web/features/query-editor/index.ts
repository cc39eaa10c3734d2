import './query-editor.css';

export { describeFilter, readAmount } from './conditions';
export { MeasurePicker } from './MeasurePicker';
export { QueryEditor } from './QueryEditor';
