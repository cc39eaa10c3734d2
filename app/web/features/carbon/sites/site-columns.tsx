import type { ReactNode } from 'react';
import { formatDate, formatValue, NO_VALUE } from 'tessera-esg/registry';
import { countryName, type Site } from '../../../../contract/carbon-book';
import type { Spelt } from '../../../../contract/catalogue';
import type { Column } from '../../../ui/DataTable';
import { TwoLines } from '../factors/Section';
import { siteWords as words } from './messages';
import { isAbroad } from './site';

/** The site is left out where the user's restrictions hide its details. */
export type SiteRow = Spelt & { site?: Site };

const day = (date: string): string => formatDate(date, 'd MMM yyyy');

function datesText({ opened, closed }: Site): string | null {
  if (opened && closed) return `${day(opened)} – ${day(closed)}`;
  return (opened && words.from(day(opened))) || (closed && words.until(day(closed)));
}

const areaText = ({ floorArea }: Site): string => formatValue(floorArea, 'm2');
const shareText = ({ share }: Site): string => `${share}%`;

/** What the columns that a phone has no room for would say. */
function summaryOf(site: Site): string {
  return [
    site.floorArea && areaText(site),
    datesText(site),
    site.share < 100 && `${words.share}: ${shareText(site)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function countryCell(site: Site, home: string | null): ReactNode {
  const country = site.country ?? home;
  if (!country) return <span className="muted">{words.notSet}</span>;
  const notes = [
    !site.country && words.inherited,
    isAbroad(country) && words.ukNotes[site.ukFactors],
  ];
  return <TwoLines main={countryName(country)} note={notes.filter(Boolean).join(' · ')} />;
}

export function siteColumns(home: string | null): Column<SiteRow>[] {
  const of =
    (cell: (site: Site) => ReactNode) =>
    ({ site }: SiteRow): ReactNode =>
      site ? cell(site) : NO_VALUE;
  return [
    {
      title: words.site,
      sort: 'name',
      cell: ({ name, spellings, site }) => (
        <>
          <TwoLines
            main={name}
            note={spellings.length > 0 && words.alsoWritten(spellings.map((each) => each.name))}
          />
          <div className="book-phone">
            <bdi>{site && summaryOf(site)}</bdi>
          </div>
        </>
      ),
    },
    { title: words.country, cell: of((site) => countryCell(site, home)) },
    {
      title: words.dates,
      minor: true,
      cell: of((site) => <bdi>{datesText(site) ?? words.always}</bdi>),
    },
    {
      title: words.floorArea,
      minor: true,
      align: 'end',
      cell: of((site) => <bdi>{areaText(site)}</bdi>),
    },
    { title: words.share, minor: true, align: 'end', cell: of(shareText) },
  ];
}
