import type { CSSProperties } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';

/** Fills the widget's room, and hands the theme to the style sheets. */
export function rootStyle({
  size,
  theme,
}: Pick<WidgetViewProps, 'size' | 'theme'>): CSSProperties & Record<`--${string}`, string> {
  return {
    width: size.width,
    height: size.height,
    color: theme.text,
    fontFamily: theme.fontFamily,
    '--widget-accent': theme.accent,
    '--widget-muted': theme.mutedText,
    '--widget-surface': theme.surface,
    '--widget-subtle': theme.subtle,
    '--widget-grid': theme.gridLine,
    '--widget-axis': theme.axisLine,
  };
}
