import { useEffect, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { API_OF, contentApi } from '../../../../contract/content';
import type { ContentKind } from '../../../../contract/content-fields';
import { Page } from '../../../ui/Page';
import { paths } from '../../../ui/paths';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { isGone, Unavailable } from '../../../ui/Unavailable';
import { useCall } from '../../../ui/use-call';
import { messages } from '../messages';
import { Reader } from '../Reader';
import { Shelf } from './Shelf';

const NEWS = { label: messages.news, to: paths.hubNews };
const LIBRARY = { label: messages.library, to: paths.hubLibrary };

function ReaderPage({ kind }: { kind: ContentKind }): ReactNode {
  const { api } = useServices();
  const id = Number(useParams().id);
  const call = useCall(API_OF[kind].get, { params: { id }, query: { forMe: true } });
  const isShown = call.isSuccess;
  useEffect(() => {
    // A view that goes uncounted is no concern of the reader's.
    if (isShown) api(contentApi.viewed, { params: { id } }).catch(() => undefined);
  }, [api, id, isShown]);
  const parent = kind === 'news' ? NEWS : LIBRARY;

  if (isGone(call)) return <Unavailable {...parent} />;
  return (
    <Loaded call={call}>
      {(item) => (
        <Page title={item.title} trail={[parent]}>
          <Reader item={item} />
          {kind === 'container' && <Shelf key={id} kind="digital-resource" containerId={id} />}
        </Page>
      )}
    </Loaded>
  );
}

export const ResourceReaderPage = (): ReactNode => <ReaderPage kind="digital-resource" />;
export const NewsReaderPage = (): ReactNode => <ReaderPage kind="news" />;
export const CollectionPage = (): ReactNode => <ReaderPage kind="container" />;
