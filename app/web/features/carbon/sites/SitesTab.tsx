import { Button, Callout } from '@blueprintjs/core';
import { Edit, GitMerge, Globe, Office } from '@blueprintjs/icons';
import { useMemo, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { countryName, newSite, type Site } from '../../../../contract/carbon-book';
import { catalogueApi } from '../../../../contract/catalogue';
import { LinkButton } from '../../../ui/LinkButton';
import { paths } from '../../../ui/paths';
import { ServerList } from '../../../ui/ServerList';
import { Empty } from '../../../ui/States';
import { MergeDialog } from '../../data-sets';
import { Section } from '../factors/Section';
import { useBook } from '../use-book';
import { useCarbonChange } from '../use-carbon-change';
import { actionsColumn } from './buttons';
import { CountryDialog } from './CountryDialog';
import { formWords, siteWords as words } from './messages';
import { withDetails } from './site';
import { siteColumns, type SiteRow } from './site-columns';
import { SiteDialog } from './SiteDialog';
import './sites.css';

type Open = { dialog: 'site' | 'aliases'; row: SiteRow } | { dialog: 'country' };

export function SitesTab(): ReactNode {
  const { book, locations, editable } = useBook();
  const { propose, review } = useCarbonChange();
  const [open, setOpen] = useState<Open>();
  const close = (): void => setOpen(undefined);
  const home = book.settings.country;
  const register = useMemo(
    () =>
      new Map(
        [...locations.map(({ id }) => newSite(id)), ...book.sites].map((one) => [
          one.location,
          one,
        ]),
      ),
    [locations, book.sites],
  );

  const save = (summary: string, ids: number[], details: Partial<Site>): void =>
    propose({
      summary,
      change: ({ sites }) => ({ sites: withDetails(sites, ids, details) }),
      onApplied: close,
    });
  const actions = actionsColumn<SiteRow>((row) => (
    <div className="row book-actions">
      <Button
        variant="minimal"
        icon={<GitMerge />}
        title={words.aliases}
        aria-label={words.aliasesOf(row.name)}
        onClick={() => setOpen({ dialog: 'aliases', row })}
      />
      <Button
        variant="minimal"
        icon={<Edit />}
        aria-label={formWords.edit(row.name)}
        onClick={() => setOpen({ dialog: 'site', row })}
      />
    </div>
  ));

  return (
    <div className="book-tab">
      <Section
        title={words.register}
        help={words.registerHelp}
        action={
          editable &&
          locations.length > 1 && (
            <Button
              icon={<Globe />}
              text={words.setCountry}
              onClick={() => setOpen({ dialog: 'country' })}
            />
          )
        }
      >
        {!home && [...register.values()].some(({ country }) => !country) && (
          <Callout icon={null} compact className="book-callout">
            {words.noHome} {editable && <Link to="?tab=method">{words.setHome}</Link>}
          </Callout>
        )}
        <ServerList
          label={words.register}
          endpoint={catalogueApi.listNames}
          read={({ items, total }) => ({
            items: items.map((item): SiteRow => ({ ...item, site: register.get(item.id) })),
            total,
          })}
          columns={[...siteColumns(home), ...(editable ? [actions] : [])]}
          rowKey={({ id }) => id}
          empty={
            <Empty icon={<Office size={20} />} title={words.none} description={words.noneHelp}>
              {editable && <LinkButton to={paths.upload} intent="primary" text={words.upload} />}
            </Empty>
          }
        />
        {open?.dialog === 'site' && (
          <SiteDialog
            name={open.row.name}
            site={open.row.site ?? newSite(open.row.id)}
            onSave={(details) => save(words.willChange(open.row.name), [open.row.id], details)}
            onClose={close}
          />
        )}
        {open?.dialog === 'aliases' && (
          <MergeDialog kind="location" kept={open.row} onClose={close} />
        )}
        {open?.dialog === 'country' && (
          <CountryDialog
            onSave={(ids, details) => {
              const country = details.country && countryName(details.country);
              save(words.willSetCountry(ids.length, country), ids, details);
            }}
            onClose={close}
          />
        )}
        {review}
      </Section>
    </div>
  );
}
