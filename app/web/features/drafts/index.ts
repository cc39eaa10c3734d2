import './drafts.css';

export { DraftNotice } from './DraftNotice';
export { useKeptDraft, type KeptDraft } from './kept-draft';
export { DiscardDialog } from './DiscardDialog';
export { SAVED, UnsavedGuard } from './UnsavedGuard';
export { FormDialog } from './FormDialog';
