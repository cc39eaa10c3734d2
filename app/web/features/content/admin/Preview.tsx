import type { MouseEvent, ReactNode } from 'react';
import { contentApi, resourcesApi } from '../../../../contract/content';
import type { ContentFields } from '../../../../contract/content-fields';
import { LARGEST_PAGE } from '../../../../contract/lists';
import { Modal } from '../../../ui/Modal';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { Cards } from '../hub/Cards';
import { messages } from '../messages';
import { Reader, type Readable } from '../Reader';

interface PreviewProps {
  item: Omit<Readable, 'link'> & Pick<ContentFields, 'link'>;
  /** Once it has been saved. */
  id?: number;
  onClose: () => void;
}

/** Links into the hub would leave the form, so they only show. */
function stayHere(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('a:not([target], [download])')) {
    event.preventDefault();
  }
}

function Held({ containerId }: { containerId: number }): ReactNode {
  const call = useCall(resourcesApi.list, { query: { containerId, pageSize: LARGEST_PAGE } });
  return (
    <Loaded call={call}>
      {({ data }) => <Cards items={data.filter(({ status }) => status === 'published')} />}
    </Loaded>
  );
}

/** The hub's own reader, with the text as the server will keep it. */
export function Preview({ item, id, onClose }: PreviewProps): ReactNode {
  const { description, link } = item;
  const call = useCall(contentApi.preview, { body: { description, link } });
  return (
    <Modal title={messages.preview} width={860} onClose={onClose}>
      <div className="stack content-preview" onClickCapture={stayHere}>
        <h2>{item.title || messages.untitled}</h2>
        <Loaded call={call}>{(cleaned) => <Reader item={{ ...item, ...cleaned }} />}</Loaded>
        {item.kind === 'container' && id && <Held containerId={id} />}
      </div>
    </Modal>
  );
}
