import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { API_OF } from '../../../../contract/content';
import type { ContentKind } from '../../../../contract/content-fields';
import { Page } from '../../../ui/Page';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { listAddress } from '../addresses';
import { messages } from '../messages';
import { ContentForm } from './ContentForm';

function Stored({ kind, id }: { kind: ContentKind; id: number }): ReactNode {
  // The form takes its values once, so they must not come from the cache.
  const call = useCall(API_OF[kind].get, { params: { id }, query: {} }, { gcTime: 0 });
  return <Loaded call={call}>{(item) => <ContentForm kind={kind} item={item} />}</Loaded>;
}

function FormPage({ kind }: { kind: ContentKind }): ReactNode {
  const { id } = useParams();
  return (
    <Page
      title={id ? messages.edit(kind) : messages.add(kind)}
      trail={[{ label: messages.socialStudio }, { label: messages.content, to: listAddress(kind) }]}
    >
      {id ? <Stored key={id} kind={kind} id={Number(id)} /> : <ContentForm kind={kind} />}
    </Page>
  );
}

export const ResourceFormPage = (): ReactNode => <FormPage kind="digital-resource" />;
export const NewsFormPage = (): ReactNode => <FormPage kind="news" />;
export const ContainerFormPage = (): ReactNode => <FormPage kind="container" />;
