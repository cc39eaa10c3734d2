import { useState, type ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { paintOf } from '../kit/colors';
import '../kit/kit.css';
import { Link } from '../kit/Link';
import { Notice } from '../kit/Notice';
import { rootStyle } from '../kit/root-style';
import type { IllustrationOptions } from './definition';
import { Drawing } from './Drawing';
import './illustration.css';
import { messages } from './messages';

export default function Illustration(view: WidgetViewProps<IllustrationOptions>): ReactNode {
  const { title, options, direction, emit } = view;
  const { illustrationUrl: url, label, link } = options;
  const [outcome, setOutcome] = useState<{ url: string; loaded: boolean }>();
  const isImage = options.source === 'image';
  const loaded = outcome?.url === url ? outcome.loaded : undefined;
  if (isImage && (!url || loaded === false)) {
    return <Notice view={view} text={url ? messages.notLoaded : messages.noImage} />;
  }
  return (
    <figure
      dir={direction}
      className="widget widget-illustration"
      aria-busy={isImage && !loaded}
      style={rootStyle(view)}
    >
      <div>
        {isImage ? (
          <img
            src={url}
            alt={label || title}
            style={{ objectFit: options.cover ? 'cover' : 'contain' }}
            onLoad={() => setOutcome({ url, loaded: true })}
            onError={() => setOutcome({ url, loaded: false })}
          />
        ) : (
          <Drawing subject={options.subject} paint={paintOf(view)} />
        )}
      </div>
      {label && (
        <figcaption dir="auto" title={label} style={{ fontSize: options.fontSize }}>
          {label}
        </figcaption>
      )}
      {link && <Link href={link} emit={emit} aria-label={label || title} title={label || title} />}
    </figure>
  );
}
