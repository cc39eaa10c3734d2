export type Direction = 'ltr' | 'rtl';
export type ThemeMode = 'light' | 'dark';

/** Plain colours, not CSS variables, so that a chart looks the same outside the page. */
export interface Theme {
  mode: ThemeMode;
  fontFamily: string;
  text: string;
  mutedText: string;
  /** The card that a widget stands on. */
  surface: string;
  /** A quiet fill on the card: hover, tracks, empty cells. */
  subtle: string;
  gridLine: string;
  axisLine: string;
  accent: string;
  good: string;
  bad: string;
  /** For Other and (none). */
  neutral: string;
}

const fontFamily = "Poppins, 'Segoe UI', 'Noto Sans', system-ui, sans-serif";

export const THEMES: Record<ThemeMode, Theme> = {
  light: {
    mode: 'light',
    fontFamily,
    text: '#16241f',
    mutedText: '#5a6963',
    surface: '#ffffff',
    subtle: '#f1f3ef',
    gridLine: '#e7eae4',
    axisLine: '#c5ccc4',
    accent: '#0d7463',
    good: '#17753f',
    bad: '#b8392b',
    neutral: '#a3ada7',
  },
  dark: {
    mode: 'dark',
    fontFamily,
    text: '#e8efeb',
    mutedText: '#9daea6',
    surface: '#18221f',
    subtle: '#212e2a',
    gridLine: '#283632',
    axisLine: '#45564f',
    accent: '#52c7ae',
    good: '#66d190',
    bad: '#f59486',
    neutral: '#66766f',
  },
};

/** A colour that someone chose for text, lightened or darkened as far as the theme needs. */
export function readableColor(chosen: string, { mode }: Theme): string | undefined {
  const lightness = mode === 'dark' ? 'max(l, 0.74)' : 'min(l, 0.57)';
  return chosen ? `oklch(from ${chosen} ${lightness} c h)` : undefined;
}
