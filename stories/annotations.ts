import '@fontsource/poppins/400.css';
import '@fontsource/poppins/500.css';
import '@fontsource/poppins/600.css';
import type { Preview } from '@storybook/react-vite';
import './stories.css';

const preview: Preview = {
  parameters: {
    layout: 'fullscreen',
    backgrounds: { disable: true },
    controls: { disableSaveFromUI: true },
  },
  initialGlobals: { theme: 'light', direction: 'ltr', size: 'story' },
  globalTypes: {
    theme: {
      description: 'Theme',
      toolbar: {
        icon: 'mirror',
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light' },
          { value: 'dark', title: 'Dark' },
        ],
      },
    },
    direction: {
      description: 'Direction',
      toolbar: {
        icon: 'transfer',
        dynamicTitle: true,
        items: [
          { value: 'ltr', title: 'Left to right' },
          { value: 'rtl', title: 'Right to left' },
        ],
      },
    },
    size: {
      description: 'Size',
      toolbar: {
        icon: 'grow',
        dynamicTitle: true,
        items: [
          { value: 'story', title: "The story's size" },
          { value: 'smallest', title: 'Smallest' },
          { value: 'phone', title: 'Phone' },
          { value: 'wide', title: 'Full width' },
        ],
      },
    },
  },
};

export default preview;
