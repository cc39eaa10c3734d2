import type { CSSProperties, ReactNode } from 'react';
import { readableColor, type WidgetViewProps } from 'tessera-esg/registry';
import '../kit/kit.css';
import { rootStyle } from '../kit/root-style';
import { textWidth, wrap } from '../kit/text';
import type { TitleBoxOptions } from './definition';

const ONE_LINE: CSSProperties = {
  margin: 0,
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
};
const LEAST_SIZE = 14;
const LEADING = 1.3;
const SUBTITLE = { size: 13, line: 20 };

export default function TitleBox(view: WidgetViewProps<TitleBoxOptions>): ReactNode {
  const { title, options, size, theme, direction } = view;
  const { subtitle } = options;
  const widest = Math.floor(size.width / (textWidth(title, { size: 1, weight: 600 }) || 1));
  const tallest = (size.height - (subtitle ? SUBTITLE.line : 0)) / LEADING;
  const fontSize = Math.min(options.fontSize, Math.max(LEAST_SIZE, widest), tallest);
  const maxLines = Math.floor((size.height - fontSize * LEADING) / SUBTITLE.line);
  const { lines, whole } = wrap(subtitle, size.width, maxLines, SUBTITLE);
  return (
    <div
      dir={direction}
      className="widget"
      style={{
        ...rootStyle(view),
        display: 'flex',
        flexDirection: 'column',
        justifyContent: 'flex-end',
        textAlign: options.titleAlignment,
      }}
    >
      <h2
        title={widest < fontSize ? title : undefined}
        style={{
          ...ONE_LINE,
          fontSize,
          fontWeight: 600,
          lineHeight: LEADING,
          color: readableColor(options.titleColor, theme),
        }}
      >
        <bdi>{title}</bdi>
      </h2>
      {subtitle && (
        <p
          title={whole ? undefined : subtitle}
          style={{
            ...ONE_LINE,
            whiteSpace: 'pre',
            fontSize: SUBTITLE.size,
            lineHeight: `${SUBTITLE.line}px`,
            color: theme.mutedText,
          }}
        >
          <bdi>{lines.join('\n')}</bdi>
        </p>
      )}
    </div>
  );
}
