import './query-editor.css';

export { BindingForm } from './BindingForm';
export { MeasurePicker } from './MeasurePicker';
