import { SegmentedControl } from '@blueprintjs/core';
import { Plus } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { CONTENT_KINDS } from '../../../../contract/content-fields';
import { LinkButton } from '../../../ui/LinkButton';
import { Page } from '../../../ui/Page';
import { addAddress } from '../addresses';
import { messages } from '../messages';
import { ContentList } from './ContentList';
import { Overview } from './Overview';

export function ContentPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const kind = CONTENT_KINDS.find((each) => each === search.get('type')) ?? 'digital-resource';
  return (
    <Page
      title={messages.content}
      trail={[{ label: messages.socialStudio }]}
      description={messages.help}
      actions={
        <LinkButton
          to={addAddress(kind)}
          intent="primary"
          icon={<Plus />}
          text={messages.add(kind)}
        />
      }
    >
      <div>
        <SegmentedControl
          inline
          aria-label={messages.content}
          options={CONTENT_KINDS.map((value) => ({ value, label: messages.kinds[value] }))}
          value={kind}
          onValueChange={(type) => setSearch({ type }, { replace: true })}
        />
      </div>
      {kind === 'digital-resource' && <Overview />}
      <ContentList key={kind} kind={kind} />
    </Page>
  );
}
