// The server loads this file too, so React and chart libraries belong in the view.
import { colors, defineWidget, dimension, frame, labels, measure } from 'tessera-esg/registry';
import { number, object, type InferType } from 'yup';

// The settings form, validation, Storybook's controls and the type below all come from this schema.
const options = object({
  ...frame,
  ...labels,
  ...colors,
  showDataLabels: labels.showDataLabels.default(true),
  dotSize: number()
    .integer()
    .min(3)
    .max(10)
    .default(6)
    .label('Dot size')
    .meta({ control: 'slider', featured: true }),
});

export type LollipopOptions = InferType<typeof options>;

export default defineWidget({
  type: 'lollipop',
  version: 1,
  title: 'Lollipop',
  description: 'Compares categories as dots on stems',
  group: 'Charts',
  size: { w: 10, h: 11, minW: 6, minH: 6 },
  // Slots build the query. Past 12 categories, the rest arrive as Other.
  slots: { value: measure(), category: dimension({ prefers: 'category', top: 12 }) },
  options,
  // Dashboards that build themselves take the best rated widget. Bar rates such data higher.
  suits: ({ time, categories }) => (!time && categories <= 12 ? 0.4 : 0.1),
  view: () => import('./View'),
});
