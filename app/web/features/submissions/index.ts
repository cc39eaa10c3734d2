import './submissions.css';

export { EvidenceLink } from './EvidenceLink';
export { exactly } from './figures';
export { Facts, Panel } from './Panel';
export { REQUEST_TONES, RequestTag } from './RequestTag';
export { ReviewPage } from './ReviewPage';
export { EarlierRounds, RoundDetails } from './Rounds';
export { SubmissionList } from './SubmissionList';
