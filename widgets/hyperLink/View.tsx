import type { ReactNode } from 'react';
import { isWebAddress, readableColor, type WidgetViewProps } from 'tessera-esg/registry';
import '../kit/kit.css';
import { Link } from '../kit/Link';
import { Notice } from '../kit/Notice';
import { rootStyle } from '../kit/root-style';
import type { HyperLinkOptions } from './definition';
import './link.css';
import { messages } from './messages';

const ONWARD = 'M2 8h12M9.5 3.5 14 8l-4.5 4.5';
const OUTWARD = 'M4 12l8-8M5.5 4H12v6.5';

export default function HyperLink(view: WidgetViewProps<HyperLinkOptions>): ReactNode {
  const { title, options, theme, direction, emit } = view;
  const { link, fontSize } = options;
  if (!link) return <Notice view={view} text={messages.noLink} />;
  const label = options.label || title;
  const outside = isWebAddress(link);
  const name = outside ? messages.newTab(label, new URL(link).host) : label;
  return (
    <div
      dir={direction}
      className="widget widget-link"
      style={{ ...rootStyle(view), justifyContent: options.titleAlignment }}
    >
      <Link
        href={link}
        emit={emit}
        title={name}
        aria-label={name}
        data-look={options.look}
        style={{ fontSize, color: readableColor(options.titleColor, theme) ?? theme.accent }}
      >
        <bdi>{label}</bdi>
        <svg viewBox="0 0 16 16" aria-hidden>
          <path d={outside ? OUTWARD : ONWARD} />
        </svg>
      </Link>
    </div>
  );
}
