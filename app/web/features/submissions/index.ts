import './submissions.css';

export { EvidenceLink } from './EvidenceLink';
export { exactly } from './figures';
export { Facts, Panel } from './Panel';
export { ReviewPage } from './ReviewPage';
export { EarlierRounds, RoundDetails } from './Rounds';
export { StateTag } from './StateTag';
export { SubmissionList } from './SubmissionList';
