export const messages = {
  chooseImage: 'Choose an image',
  replace: 'Replace',
  remove: 'Remove',
  choose: { video: 'Choose a video', podcast: 'Choose an audio file' },
  uploading: 'Uploading',
  sent: (fraction: number): string => `Uploading, ${Math.floor(fraction * 100)}%`,
  cancel: 'Cancel upload',
  failed: (file: string): string => `File upload failed for ${file}`,
  cancelled: 'The upload was cancelled. Save again to send the file.',
  cannotPlay: 'This browser could not play the file.',
  download: 'Download it',
};
