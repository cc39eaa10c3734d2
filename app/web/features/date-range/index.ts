import './date-range.css';

export { CustomRange } from './CustomRange';
export { choiceLabel, DateRangeSelector } from './DateRangeSelector';
export { messages as dateMessages } from './messages';
export {
  DateRangeProvider,
  useActiveRange,
  useRangeOf,
  useViewRange,
  viewRangeAt,
  type ActiveRange,
} from './range-state';
