import { object, string } from 'yup';
import { endpoint, nothing } from './endpoint';

export type PlayableKind = 'video' | 'podcast';

/** The formats that browsers play, by the ending of their files. */
export const PLAYABLE: Record<PlayableKind, string[]> = {
  video: ['mp4', 'm4v', 'mov', 'webm'],
  podcast: ['mp3', 'm4a', 'aac', 'ogg', 'opus', 'wav', 'flac'],
};

export const mediaMessages = {
  notFound: 'Media not found',
  wrongType: (kind: PlayableKind): string => `Only ${PLAYABLE[kind].join(', ')} will be accepted`,
  tooLarge: (kind: PlayableKind, mebibytes: number): string =>
    `Only ${PLAYABLE[kind].join(', ')} of maximum file size ${mebibytes} MiB will be accepted`,
  notUploaded: 'Nothing has been uploaded to the signed address yet.',
  notAnImage: 'Send an image as a base64 data address.',
  pastTheEnd: 'That range is outside the file.',
};

/** A `data:` address replaces the image, and null or '' removes it. Its own address, or nothing, keeps it. */
export const imageInput = string()
  .transform((input) => (input === '' ? null : input))
  .matches(/^(data:[\w/+.-]*;base64,|\/api\/)/, mediaMessages.notAnImage)
  .nullable();

export const mediaApi = {
  upload: endpoint({
    method: 'PUT',
    path: '/api/media',
    summary: 'The signed address that takes a video or podcast. It may be sent again.',
    access: 'public',
    upload: true,
    anyContentType: true,
    anyOrigin: true,
    request: object({ query: object({ signature: string().required() }) }),
    response: nothing,
  }),
};
