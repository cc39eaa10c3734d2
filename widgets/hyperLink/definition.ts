import { defineWidget, frame, labels } from 'tessera-esg/registry';
import { object, string, type InferType } from 'yup';
import { link } from '../kit/options';

const options = object({
  label: string().max(120).default('View more details').label('Words').meta({ featured: true }),
  link: link.default('/general/environment').meta({ featured: true }),
  look: string()
    .oneOf(['link', 'button'] as const)
    .default('link')
    .label('Look')
    .meta({ control: 'segments', featured: true, choices: { link: 'Link', button: 'Button' } }),
  titleAlignment: frame.titleAlignment.label('Position').meta({ group: 'Labels', when: {} }),
  titleColor: frame.titleColor.label('Colour').meta({ group: 'Labels', when: {} }),
  fontSize: labels.fontSize.default(14),
});

export type HyperLinkOptions = InferType<typeof options>;

export default defineWidget({
  type: 'hyperLink',
  version: 1,
  title: 'Link',
  description: 'Leads to a page, a dashboard or a website',
  group: 'Layout',
  size: { w: 6, h: 2, minW: 3, minH: 2 },
  slots: {},
  options,
  frameless: true,
  suits: () => 0,
  view: () => import('./View'),
});
