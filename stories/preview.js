// Storybook reads this function as text, so it can use nothing from outside itself.
export default {
  parameters: {
    options: {
      storySort: (a, b) => {
        const groups = ['Figures', 'Charts', 'Progress', 'ESG', 'Layout', 'More'];
        const group = ({ title }) => groups.indexOf(title.split('/')[0]);
        const late = ({ type, tags }) => Number(type === 'story' && tags.includes('generated'));
        return group(a) - group(b) || a.title.localeCompare(b.title) || late(a) - late(b);
      },
    },
  },
};
