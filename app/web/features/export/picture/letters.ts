export interface Letter {
  text: string;
  box: DOMRect;
}

export const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const graphemes = new Intl.Segmenter();

/** Each letter of a text node, where the browser put it. */
export function lettersOf(node: Text): Letter[] {
  const range = document.createRange();
  return [...graphemes.segment(node.data)].flatMap(({ segment, index }) => {
    range.setStart(node, index);
    range.setEnd(node, index + segment.length);
    const box = [...range.getClientRects()].find(({ width }) => width > 0);
    return box ? [{ text: segment, box }] : [];
  });
}

export const textOf = (letters: Letter[]): string => letters.map(({ text }) => text).join('');

/** A PDF holds text from left to right, and its reader turns Arabic and Hebrew back round. */
export function asSeen(letters: Letter[]): string {
  return textOf(letters.toSorted((a, b) => a.box.left - b.box.left));
}
