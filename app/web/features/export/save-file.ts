import { messages } from './messages';

const LONGEST_PART = 60;
const KEEP_FOR_MS = 60_000;

/** Such as `Gas by site - Jan-Mar 2024.csv`, without the characters that some system refuses. */
export function fileName(title: string, dates: string, extension: string): string {
  const clean = (text: string): string =>
    [...text.replace(/ ?– ?/g, '-').replace(/[\\/:*?"<>|\p{Cc}\p{Bidi_Control}\s]+/gu, ' ')]
      .slice(0, LONGEST_PART)
      .join('')
      .replace(/^[. ]+|[. ]+$/g, '');
  return `${[clean(title) || messages.untitled, clean(dates)].filter(Boolean).join(' - ')}.${extension}`;
}

export function saveFile(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // The browser may still be asking where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FOR_MS);
}
