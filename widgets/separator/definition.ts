import { defineWidget, frame, labels } from 'tessera-esg/registry';
import { object, string, type InferType } from 'yup';

const options = object({
  label: string().max(120).default('').label('Label').meta({ featured: true }),
  lineStyle: string()
    .oneOf(['solid', 'dashed', 'dotted'] as const)
    .default('solid')
    .label('Line')
    .meta({
      control: 'segments',
      featured: true,
      choices: { solid: 'Solid', dashed: 'Dashed', dotted: 'Dotted' },
    }),
  titleAlignment: frame.titleAlignment.label('Label position').meta({ group: 'Labels', when: {} }),
  titleColor: frame.titleColor.label('Colour').meta({ group: 'Labels', when: {} }),
  fontSize: labels.fontSize,
});

export type SeparatorOptions = InferType<typeof options>;

export default defineWidget({
  type: 'separator',
  version: 1,
  title: 'Separator',
  description: 'A rule between sections, with an optional label',
  group: 'Layout',
  size: { w: 24, h: 2, minW: 2, minH: 1 },
  slots: {},
  options,
  frameless: true,
  suits: () => 0,
  view: () => import('./View'),
});
