import { Font } from '@react-pdf/renderer';
import { ARABIC_FAMILY, facesOf, FAMILIES } from '../fonts';
import { printable } from '../scripts';

type LoadedFont = NonNullable<ReturnType<typeof Font.getFont>['data']>;

/** A word that is longer than this, such as an address, may break anywhere. */
const LONGEST_WORD = 24;
/** After an ideograph or kana, but never before the punctuation that closes it. */
const EAST_ASIAN_BREAK =
  /(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー、。，；：！？）」』])(?![、。，；：！？）」』ー])/u;

function piecesOf(word: string): string[] {
  return word
    .split(EAST_ASIAN_BREAK)
    .flatMap((piece) => (piece.length > LONGEST_WORD ? (piece.match(/.{1,8}/gsu) ?? []) : piece));
}

/**
 * A reader takes a line's letters from left to right and then reverses them, those inside a
 * ligature too. Stored backwards, they come out right when the text is searched or copied.
 */
function storeLigaturesBackwards(font: LoadedFont): void {
  const { layout } = font;
  const turned = new WeakSet<object>();
  font.layout = (...input) => {
    const run: ReturnType<typeof layout> = Reflect.apply(layout, font, input);
    for (const glyph of run.glyphs) {
      if (!turned.has(glyph)) glyph.codePoints = glyph.codePoints.toReversed();
      turned.add(glyph);
    }
    return run;
  };
}

export async function loadFonts(): Promise<void> {
  const faces = [false, true].flatMap((italic) => [
    ...facesOf(400, italic),
    ...facesOf(600, italic),
  ]);
  for (const { family, file, weight, italic } of faces) {
    Font.register({
      family,
      src: file,
      fontWeight: weight,
      fontStyle: italic ? 'italic' : 'normal',
    });
  }
  Font.registerHyphenationCallback((word) =>
    piecesOf(word).map((string) => ({ string, hyphen: null })),
  );
  await Promise.all(FAMILIES.map((fontFamily) => Font.load({ fontFamily })));
  for (const source of Font.getRegisteredFonts()[ARABIC_FAMILY]?.sources ?? []) {
    await source.load();
    if (source.data) storeLigaturesBackwards(source.data);
  }
}

function hasLetter(letter: string): boolean {
  const code = letter.codePointAt(0) ?? 0;
  return FAMILIES.some((fontFamily) =>
    Font.getFont({ fontFamily }).data?.hasGlyphForCodePoint(code),
  );
}

/** A letter that no font has would come out as some other letter, so it is shown as missing. */
export function settable(text: string): string {
  return printable(text).replace(/[^\n -~]/gu, (letter) => {
    if (hasLetter(letter)) return letter;
    return /[\p{Cf}\p{M}]/u.test(letter) ? '' : '\ufffd';
  });
}
