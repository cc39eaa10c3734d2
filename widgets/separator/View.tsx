import type { ReactNode } from 'react';
import { readableColor, type WidgetViewProps } from 'tessera-esg/registry';
import '../kit/kit.css';
import { rootStyle } from '../kit/root-style';
import type { SeparatorOptions } from './definition';
import './separator.css';

const LEADING = 1.33;

export default function Separator(view: WidgetViewProps<SeparatorOptions>): ReactNode {
  const { options, size, theme, direction } = view;
  const { label, lineStyle, titleAlignment } = options;
  const color = readableColor(options.titleColor, theme);
  const rule = <i style={{ borderBlockStartStyle: lineStyle, borderColor: color }} />;
  return (
    <div
      role="separator"
      aria-label={label || undefined}
      dir={direction}
      className="widget widget-separator"
      style={rootStyle(view)}
    >
      {label && titleAlignment !== 'start' && rule}
      {label && (
        <bdi
          title={label}
          style={{
            color,
            lineHeight: LEADING,
            fontSize: Math.min(options.fontSize, Math.floor(size.height / LEADING)),
          }}
        >
          {label}
        </bdi>
      )}
      {(!label || titleAlignment !== 'end') && rule}
    </div>
  );
}
