import type { ReactNode } from 'react';
import type { Theme } from 'tessera-esg/registry';
import type { ProgressTableOptions } from './definition';
import { ICON_BOX, iconFills, ICONS } from './icons';
import type { ProgressRow } from './layout';

interface Props {
  row: ProgressRow;
  options: ProgressTableOptions;
  theme: Theme;
}

export function BarMeter({ row: { track, goal, color }, theme }: Props): ReactNode {
  const rx = Math.min(4, track.height / 2);
  if (!goal.basis) {
    const y = track.y + track.height / 2;
    return (
      <line
        x1={track.x}
        x2={track.x + track.width}
        y1={y}
        y2={y}
        stroke={theme.axisLine}
        strokeDasharray="2 4"
      />
    );
  }
  return (
    <>
      <rect {...track} rx={rx} fill={theme.gridLine} />
      {goal.fill > 0 && (
        <rect {...track} width={Math.max(2, track.width * goal.fill)} rx={rx} fill={color} />
      )}
    </>
  );
}

export function IconMeter({ row: { track, goal, color }, options, theme }: Props): ReactNode {
  const { path, from, to } = ICONS[options.icon];
  const step = Math.min(track.width / options.maxIcons, track.height * 1.5);
  return iconFills(goal.fill, options.maxIcons).map((fill, at) => (
    <g
      key={at}
      transform={`translate(${track.x + at * step} ${track.y}) scale(${track.height / ICON_BOX})`}
    >
      <path
        d={path}
        fill={goal.basis ? theme.axisLine : 'none'}
        fillOpacity={0.55}
        stroke={goal.basis ? undefined : theme.gridLine}
      />
      {fill > 0 && (
        // An inner svg clips what it holds, and needs no id.
        <svg width={from + (to - from) * fill} height={ICON_BOX}>
          <path d={path} fill={color} />
        </svg>
      )}
    </g>
  ));
}
