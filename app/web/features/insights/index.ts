import './insights.css';

export { AssumptionsCard } from './AssumptionsCard';
export { FeedLinks, InsightPrompt } from './InsightPrompt';
export { INSIGHT_ICONS } from './pages';
export { SurveyNote } from './SurveyNote';
