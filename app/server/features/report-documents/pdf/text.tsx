import { Link, Text, type Styles } from '@react-pdf/renderer';
import type { ReactNode } from 'react';
import { ARABIC_FAMILY, FAMILIES } from '../fonts';
import { COLORS } from '../look';
import { textOf, type Run } from '../model';
import { byDirection, isRightToLeft } from '../scripts';
import { settable } from './fonts';

export type Style = Styles[string];

export const QUIET_LINK: Style = { textDecoration: 'none', color: COLORS.text };

/** With spaces in the same font as its words, a phrase is copied out in the right order. */
const ARABIC: Style = { fontFamily: [ARABIC_FAMILY, ...FAMILIES] };

function decorationOf({ underline, strike, link }: Run): Style['textDecoration'] {
  if (underline || link) return strike ? 'underline line-through' : 'underline';
  return strike ? 'line-through' : undefined;
}

function styleOf(run: Run, size: number): Style {
  return {
    ...(run.bold && { fontWeight: 600 }),
    ...(run.italic && { fontStyle: 'italic' }),
    ...(run.shift && { verticalAlign: run.shift, fontSize: size * 0.7 }),
    ...(run.link && { color: COLORS.accent }),
    textDecoration: decorationOf(run),
  };
}

interface WordsProps {
  children: string | Run[];
  size: number;
  leading?: number;
  style?: Style;
}

/** Any text of the report's. It runs in the direction of its first letter. */
export function Words({ children, size, leading = 1.5, style }: WordsProps): ReactNode {
  const runs = typeof children === 'string' ? [{ text: children }] : children;
  const direction = isRightToLeft(textOf(runs)) ? 'rtl' : 'ltr';
  const pieces = runs.flatMap((run) =>
    byDirection(settable(run.text), direction === 'rtl').map((piece) => ({ ...run, ...piece })),
  );
  return (
    <Text style={{ fontSize: size, lineHeight: leading, direction, ...style }}>
      {pieces.map((piece, at) => {
        const own: Style = { direction, ...styleOf(piece, size), ...(piece.isRtl && ARABIC) };
        return piece.link ? (
          <Link key={at} src={piece.link} style={own}>
            {piece.text}
          </Link>
        ) : (
          <Text key={at} style={own}>
            {piece.text}
          </Text>
        );
      })}
    </Text>
  );
}
