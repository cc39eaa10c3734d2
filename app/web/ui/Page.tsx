import { ChevronRight } from '@blueprintjs/icons';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { messages } from './messages';

export interface Crumb {
  label: string;
  to?: string;
}

interface PageProps {
  title: string;
  /** The crumbs before the title, which ends the trail and is no link. */
  trail: Crumb[];
  description?: ReactNode;
  actions?: ReactNode;
  /** Fills the window, as dashboards do. */
  wide?: boolean;
  children: ReactNode;
}

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = messages.documentTitle(title);
  }, [title]);
}

/** The frame of every screen in the admin area. */
export function Page({ title, trail, description, actions, wide, children }: PageProps): ReactNode {
  useDocumentTitle(title);
  return (
    <div className="page" data-wide={wide}>
      <div className="page-head">
        <div className="page-title">
          <nav aria-label={messages.breadcrumbs} hidden={trail.length === 0}>
            <ol className="breadcrumbs">
              {trail.map(({ label, to }) => (
                <li key={label}>
                  {to ? (
                    <Link to={to} className="one-line">
                      {label}
                    </Link>
                  ) : (
                    label
                  )}
                  <ChevronRight size={12} className="mirrored" />
                </li>
              ))}
              <li aria-current="page">
                <bdi className="one-line">{title}</bdi>
              </li>
            </ol>
          </nav>
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {description && <p className="muted">{description}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
