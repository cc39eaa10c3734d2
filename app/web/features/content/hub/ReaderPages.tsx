import { EyeOff } from '@blueprintjs/icons';
import { useEffect, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ApiError } from '../../../../contract/client';
import { API_OF, contentApi } from '../../../../contract/content';
import type { ContentKind } from '../../../../contract/content-fields';
import { LinkButton } from '../../../ui/LinkButton';
import { Page } from '../../../ui/Page';
import { paths } from '../../../ui/paths';
import { useServices } from '../../../ui/services';
import { Empty, Loaded } from '../../../ui/States';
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
  const isGone = call.error instanceof ApiError && [400, 404].includes(call.error.status);
  const isShown = call.isSuccess;
  useEffect(() => {
    // A view that goes uncounted is no concern of the reader's.
    if (isShown) api(contentApi.viewed, { params: { id } }).catch(() => undefined);
  }, [api, id, isShown]);
  const parent = kind === 'news' ? NEWS : LIBRARY;

  if (isGone) {
    return (
      <Page title={parent.label} trail={[{ label: messages.home, to: paths.hub }]}>
        <div className="card">
          <Empty
            icon={<EyeOff size={20} />}
            title={messages.notAvailable}
            description={messages.notAvailableHelp}
          >
            <LinkButton to={parent.to} text={messages.backTo(parent.label)} />
          </Empty>
        </div>
      </Page>
    );
  }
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
