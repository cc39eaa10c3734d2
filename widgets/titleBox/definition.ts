import { defineWidget, frame } from 'tessera-esg/registry';
import { number, object, string, type InferType } from 'yup';

const options = object({
  subtitle: string()
    .max(300)
    .default('')
    .label('Subtitle')
    .meta({ control: 'textarea', featured: true }),
  fontSize: number()
    .integer()
    .min(8)
    .max(40)
    .default(20)
    .label('Text size')
    .meta({ control: 'slider' }),
  titleAlignment: frame.titleAlignment.meta({ group: 'Chart', when: {} }),
  titleColor: frame.titleColor.meta({ group: 'Chart', when: {} }),
});

export type TitleBoxOptions = InferType<typeof options>;

export default defineWidget({
  type: 'titleBox',
  version: 1,
  title: 'Heading',
  description: 'Names a section of the dashboard',
  group: 'Layout',
  size: { w: 24, h: 2, minW: 4, minH: 2 },
  slots: {},
  options,
  frameless: true,
  suits: () => 0,
  view: () => import('./View'),
});
