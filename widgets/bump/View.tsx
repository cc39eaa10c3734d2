import { curveBumpX, line } from 'd3';
import type { ReactNode } from 'react';
import type { Theme, WidgetViewProps } from 'tessera-esg/registry';
import { Canvas } from '../kit/Canvas';
import { Notice } from '../kit/Notice';
import type { BumpOptions } from './definition';
import { layoutBump, type Course } from './layout';
import { messages } from './messages';
import { rankingOf } from './ranks';

export { tableOf } from './table';

const pathThrough = line<Course['points'][number]>()
  .defined((point) => point !== null)
  .x((point) => point?.x ?? 0)
  .y((point) => point?.y ?? 0)
  .curve(curveBumpX);

function Line({
  course,
  width,
  theme,
}: {
  course: Course;
  width: number;
  theme: Theme;
}): ReactNode {
  const { color, points, tags } = course;
  const path = pathThrough(points) ?? undefined;
  return (
    <g fill={color}>
      <path d={path} fill="none" stroke={theme.surface} strokeWidth={width + 2} />
      <path d={path} fill="none" stroke={color} strokeWidth={width} />
      {tags.map(({ x, y, to }, at) => (
        <g key={at}>
          {to && <line x1={x} y1={y} x2={to.x} y2={to.y} stroke={color} strokeDasharray="1 2" />}
          <rect x={x - 2} y={y - 5} width={4} height={10} rx={2} />
        </g>
      ))}
      {points.map(
        (point, at) =>
          point &&
          point.radius > 1.5 && (
            <circle key={at} cx={point.x} cy={point.y} r={point.radius} stroke={theme.surface} />
          ),
      )}
    </g>
  );
}

export default function Bump(view: WidgetViewProps<BumpOptions>): ReactNode {
  const { theme, data } = view;
  const [grouping] = data.main.groupings;
  const ranking = rankingOf(data.main, view.options.firstPlace);
  if (!grouping || ranking.runners.length === 0)
    return <Notice view={view} text={messages.nothing} />;
  const { courses, rules, ...scene } = layoutBump(view, grouping, ranking);
  const width = scene.size.width / ranking.periods.length < 14 ? 1.5 : 3;
  return (
    <Canvas
      view={view}
      {...scene}
      highlight={({ course, box }) => (
        <>
          <rect {...scene.size} fill={theme.surface} fillOpacity={0.7} />
          <Line course={course} width={width + 1} theme={theme} />
          <circle
            cx={box.x}
            cy={box.y}
            r={7}
            fill={course.color}
            stroke={theme.surface}
            strokeWidth={2}
          />
        </>
      )}
    >
      {rules.map(({ from, to }, at) => (
        <line key={at} x1={from.x} x2={to.x} y1={from.y} y2={to.y} stroke={theme.gridLine} />
      ))}
      {courses.map((course, at) => (
        <Line key={at} course={course} width={width} theme={theme} />
      ))}
    </Canvas>
  );
}
