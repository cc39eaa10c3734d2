import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { API_OF } from '../../../../contract/content';
import type { ContentKind } from '../../../../contract/content-fields';
import { paths } from '../../../ui/paths';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { messages } from '../messages';
import { Cards } from './Cards';

interface LatestProps {
  kind: ContentKind;
  title: string;
  more: string;
  to: string;
}

function Latest({ kind, title, more, to }: LatestProps): ReactNode {
  const call = useCall(API_OF[kind].list, { query: { forMe: true, pageSize: 3 } });
  return (
    <section className="content-section" aria-label={title}>
      <div className="section-head">
        <h2>{title}</h2>
        <Link to={to}>{more}</Link>
      </div>
      <Loaded call={call}>
        {({ data }) =>
          data.length > 0 ? (
            <Cards items={data} />
          ) : (
            <p className="card muted content-quiet">{messages.nothingYetHelp}</p>
          )
        }
      </Loaded>
    </section>
  );
}

export function LatestNews(): ReactNode {
  return (
    <Latest kind="news" title={messages.latestNews} more={messages.allNews} to={paths.hubNews} />
  );
}

export function NewInLibrary(): ReactNode {
  return (
    <Latest
      kind="digital-resource"
      title={messages.newInLibrary}
      more={messages.wholeLibrary}
      to={paths.hubLibrary}
    />
  );
}
