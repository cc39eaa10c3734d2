import { widgetStorybook } from 'tessera-esg/storybook';

export default widgetStorybook();
