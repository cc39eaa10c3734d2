import type { ReactNode } from 'react';
import { colorAt, type Paint } from '../kit/colors';
import { DRAWINGS, type Ink } from './drawings';
import { messages } from './messages';
import { SUBJECTS, type Subject } from './subjects';

export function Drawing({ subject, paint }: { subject: Subject; paint: Paint }): ReactNode {
  const { theme } = paint;
  const colorOf = (ink: Ink): string =>
    typeof ink === 'number'
      ? colorAt(paint, ink)
      : { paper: theme.surface, line: theme.text, grey: theme.neutral }[ink];
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox="14 4 212 142"
      role="img"
      aria-label={messages.drawingOf(SUBJECTS[subject])}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d="M34 140V94a86 86 0 0 1 172 0v46z" fill={theme.subtle} />
      {DRAWINGS[subject].map(([ink, path, width], at) => (
        <path
          key={at}
          d={path}
          fill={width ? 'none' : colorOf(ink)}
          stroke={width ? colorOf(ink) : undefined}
          strokeWidth={width}
        />
      ))}
      <path d="M18 141h204" stroke={theme.axisLine} strokeWidth={2} />
    </svg>
  );
}
