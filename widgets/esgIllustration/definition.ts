import { card, colors, defineWidget, labels, shades } from 'tessera-esg/registry';
import { boolean, object, string, type InferType } from 'yup';
import { link } from '../kit/options';
import { SUBJECTS, type Subject } from './subjects';

const drawn = { source: 'drawing' };
const uploaded = { source: 'image' };

const options = object({
  ...card,
  source: string()
    .oneOf(['drawing', 'image'] as const)
    .default('drawing')
    .label('Show')
    .meta({
      control: 'segments',
      featured: true,
      choices: { drawing: 'A drawing', image: 'My image' },
    }),
  subject: string<Subject>()
    .oneOf(Object.keys(SUBJECTS).filter((name): name is Subject => name in SUBJECTS))
    .default('energy')
    .label('Subject')
    .meta({ choices: SUBJECTS, featured: true, when: drawn }),
  // The page's content policy allows no image from another site.
  illustrationUrl: string()
    .max(200_000)
    .matches(
      /^(\/api\/images\/\d+|data:image\/(png|jpeg);base64,[\w+/=]+)?$/,
      '${label} must be one that was uploaded here.',
    )
    .default('')
    .label('Image')
    .meta({ control: 'image', featured: true, when: uploaded, example: '/api/images/1' }),
  label: string()
    .max(200)
    .default('')
    .label('Caption')
    .meta({ featured: true, help: 'Screen readers get it too.' }),
  cover: boolean().default(false).label('Crop to fill the card').meta({ when: uploaded }),
  link,
  fontSize: labels.fontSize,
  colorPalette: colors.colorPalette.meta({ when: drawn }),
  monoChromeColors: shades.monoChromeColors.meta({ when: drawn }),
});

export type IllustrationOptions = InferType<typeof options>;

export default defineWidget({
  type: 'esgIllustration',
  version: 1,
  title: 'Illustration',
  description: 'One of ten drawings, or an image of your own',
  group: 'Layout',
  size: { w: 6, h: 9, minW: 3, minH: 5 },
  slots: {},
  options,
  suits: () => 0,
  view: () => import('./View'),
});
