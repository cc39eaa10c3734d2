import './data-sets.css';

export { DataSetListPage } from './DataSetListPage';
export { DropZone } from './DropZone';
export { UploadPage } from './UploadPage';
export { MergeDialog } from './catalogue/MergeDialog';

// The stepper's parts, which a supplier's sheet goes through too.
export { HowRead } from './HowRead';
export { LeftOut } from './LeftOut';
export { MappingForm } from './MappingStep';
export { Progress } from './Progress';
export { RejectedCells } from './RejectedRows';
export { StepActions } from './Section';
export { SheetDrop } from './sources/SheetDrop';
export { Counts } from './Totals';
export type { Editor } from './use-steps';
