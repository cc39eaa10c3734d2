import { memo, type ReactNode } from 'react';
import type { Label } from './scene';

interface Props {
  labels: Label[];
  color: string;
  /** The width to mirror within, on a right-to-left page. */
  mirror?: number;
}

const MIRRORED = { start: 'end', middle: 'middle', end: 'start' } as const;

/** Lets a right-to-left name order its own words and punctuation. */
function isolated(text: string): string {
  return /\p{sc=Arabic}|\p{sc=Hebrew}/u.test(text) ? `\u2068${text}\u2069` : text;
}

export const Labels = memo(function Labels({ labels, color, mirror }: Props): ReactNode {
  return labels.map((label, at) => {
    const x = mirror ? mirror - label.x : label.x;
    const turn = label.angle && `rotate(${mirror ? label.angle : -label.angle} ${x} ${label.y})`;
    return (
      <text
        key={at}
        x={x}
        y={label.y + label.size * 0.35}
        fontSize={label.size}
        fontWeight={label.weight ?? 400}
        fill={label.color ?? color}
        textAnchor={mirror ? MIRRORED[label.anchor] : label.anchor}
        transform={turn || undefined}
        {...(label.halo && {
          stroke: label.halo,
          strokeWidth: 3,
          strokeLinejoin: 'round',
          paintOrder: 'stroke',
        })}
      >
        {label.full && <title>{label.full}</title>}
        {isolated(label.text)}
      </text>
    );
  });
});
