import { preset } from 'tessera-esg/storybook';

export default { ...preset, stories: ['../widgets/*/definition.ts'] };
