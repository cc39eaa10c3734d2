import type { ReactNode } from 'react';
import { containersApi } from '../../../../contract/content';
import { LARGEST_PAGE } from '../../../../contract/lists';
import { Page } from '../../../ui/Page';
import { paths } from '../../../ui/paths';
import { useCall } from '../../../ui/use-call';
import { messages } from '../messages';
import { Cards } from './Cards';
import { Shelf } from './Shelf';

export function LibraryPage(): ReactNode {
  const containers = useCall(containersApi.list, {
    query: { forMe: true, sort: 'title', pageSize: LARGEST_PAGE },
  });
  const filled = containers.data?.data.filter(({ resources }) => resources > 0) ?? [];
  const collections = filled.length > 0 && (
    <>
      <section className="content-section content-collections">
        <div className="section-head">
          <h2>{messages.collections}</h2>
        </div>
        <Cards items={filled} />
      </section>
      <div className="section-head">
        <h2>{messages.everything}</h2>
      </div>
    </>
  );
  return (
    <Page title={messages.library} trail={[]}>
      <Shelf kind="digital-resource" opening={collections} />
    </Page>
  );
}

export function NewsPage(): ReactNode {
  return (
    <Page title={messages.news} trail={[{ label: messages.home, to: paths.hub }]}>
      <Shelf kind="news" />
    </Page>
  );
}
