import { isIsoDate } from 'tessera-esg/registry';
import { array, boolean, number, object, string, type InferType } from 'yup';
import { audience } from './audience';
import { someId } from './endpoint';
import { optionalText, requiredText } from './field-rules';
import { LANGUAGE_CODES } from './languages';
import { imageInput, type PlayableKind } from './media';

export const CONTENT_KINDS = ['digital-resource', 'news', 'container'] as const;
export type ContentKind = (typeof CONTENT_KINDS)[number];

export const RESOURCE_TYPES = ['ARTICLE', 'VIDEO', 'PODCAST'] as const;
export const NEWS_TYPES = ['TEXT', 'VIDEO'] as const;
export const CONTENT_TYPES = [...RESOURCE_TYPES, 'TEXT'] as const;
export type ContentType = (typeof CONTENT_TYPES)[number];

export const [PUBLIC, PRIVATE] = [0, 1];

export const contentMessages = {
  notFound: {
    'digital-resource': 'digital resource not found',
    news: 'news not found',
    container: 'container not found',
    any: 'content not found',
  },
  badDate: 'Date must be a day from 1900 to 2199, as 2026-03-31.',
  noSuchLanguage: ({ value }: { value: string }): string =>
    `There is no language with the code "${value}".`,
  tooManyTags: 'There can be at most 20 tags.',
  noSuchLink: (type: string, id: number): string =>
    `There is no ${type.replace('-', ' ')} with the id ${id}.`,
  wrongLink: (allowed: string): string => `This can link only to the type ${allowed}.`,
  takesNoMedia: 'Only a video or a podcast takes a file.',
};

export function playableKindOf(type: ContentType): PlayableKind | undefined {
  if (type === 'VIDEO') return 'video';
  return type === 'PODCAST' ? 'podcast' : undefined;
}

export const LINK_TYPES = ['container', 'interest-group'] as const;
export type LinkType = (typeof LINK_TYPES)[number];

export function linkTypeOf(kind: ContentKind): LinkType {
  return kind === 'digital-resource' ? 'container' : 'interest-group';
}

/** A day, or an instant, of which the day by the organisation's clocks is kept. */
function isDate(text: string): boolean {
  const isInstant = /^.{10}T.+(Z|[+-]\d\d:\d\d)$/.test(text) && !Number.isNaN(Date.parse(text));
  return isIsoDate(isInstant ? text.slice(0, 10) : text) && text >= '1900' && text < '2200';
}

const optionalId = someId.transform((id, given) => (given === '' ? null : id)).nullable();
/** A code, or an entry of `settings/languages`. */
const languageCode = string()
  .transform((language) => language?.code ?? language)
  .oneOf(LANGUAGE_CODES, contentMessages.noSuchLanguage);

/** Every field that any kind has. On a change, one that has no default is kept if left out. */
export const contentFields = object({
  title: requiredText('Title', 150),
  shortDescription: optionalText('Short description', 300).default(''),
  description: optionalText('Description', 50_000).nullable().default(null),
  image: imageInput,
  type: string().oneOf(CONTENT_TYPES).label('Type'),
  date: string().test(
    'date',
    contentMessages.badDate,
    (text) => text === undefined || isDate(text),
  ),
  /** A `generic` link, or one without a value, leads nowhere and is dropped. */
  link: array(
    object({
      type: string().oneOf([...LINK_TYPES, 'generic'] as const),
      value: optionalId,
    }).required(),
  )
    .max(50)
    .required()
    .default([]),
  tags: array(requiredText('A tag', 40))
    .max(20, contentMessages.tooManyTags)
    .required()
    .default([]),
  /** One more tag. */
  customTag: optionalText('A tag', 40),
  languages: array(languageCode.required()).max(LANGUAGE_CODES.length).required().default([]),
  /** One more language. */
  language: languageCode.transform((code) => code || undefined).nullable(),
  visibility: number().oneOf([PUBLIC, PRIVATE]).label('Visibility'),
  audience: audience.default(undefined).optional(),
  /** Asks for a signed address, to replace the file. */
  isMediaUpdated: boolean(),
  revision: someId,
});
export type ContentFields = InferType<typeof contentFields>;

export const resourceFields = contentFields.shape({
  type: string().oneOf(RESOURCE_TYPES).label('Type'),
});

export const newsFields = contentFields.shape({ type: string().oneOf(NEWS_TYPES).label('Type') });

export const containerFields = contentFields
  .pick(['title', 'description', 'visibility', 'audience', 'revision'])
  .shape({ coverImage: imageInput, interestGroupId: optionalId });
export type ContainerFields = InferType<typeof containerFields>;

/** A container is kept as text, whatever it holds. */
export const FIRST_TYPE: Record<ContentKind, ContentType> = {
  'digital-resource': 'VIDEO',
  news: 'TEXT',
  container: 'TEXT',
};
