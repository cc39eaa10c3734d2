import './tutorial.css';

export { Tutorial } from './Tutorial';
export { useTutorial } from './use-tutorial';
