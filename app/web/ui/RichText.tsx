import type { ReactNode } from 'react';
import './rich-text.css';

/** Shows HTML that the server has put through `cleanRichText`. Never give it any other. */
export function RichText({ html }: { html: string }): ReactNode {
  return <div className="rich-text" dangerouslySetInnerHTML={{ __html: html }} />;
}
