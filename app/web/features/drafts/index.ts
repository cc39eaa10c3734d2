import './drafts.css';

export { DraftNotice } from './DraftNotice';
export { useKeptDraft } from './kept-draft';
export { DiscardDialog } from './DiscardDialog';
export { SAVED, UnsavedGuard } from './UnsavedGuard';
export { FormDialog } from './FormDialog';
