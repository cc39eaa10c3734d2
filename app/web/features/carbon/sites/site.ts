import { unitOf } from 'tessera-esg/registry';
import { object, string, type InferType } from 'yup';
import { newSite, siteSchema, UK, type Site } from '../../../../contract/carbon-book';
import { dateText, numberFrom, numberText } from './fields';
import { siteWords as words } from './messages';

export const AREA_UNITS = ['m2', 'ft2'];

export const isAbroad = (country: string | null): boolean => Boolean(country) && country !== UK;

export const countryForm = siteSchema.pick(['ukFactors']).shape({ country: string().defined() });

export const siteForm = countryForm.concat(
  object({
    floorArea: numberText(1e9, { positive: true, optional: true }),
    areaUnit: string().required(),
    opened: dateText,
    closed: dateText.test(
      'order',
      words.closesEarly,
      (closed, { parent }) => !closed || closed >= parent.opened,
    ),
    share: numberText(100),
  }),
);
export type SiteValues = InferType<typeof siteForm>;

export const valuesOf = (site: Site): SiteValues => ({
  country: site.country ?? '',
  ukFactors: site.ukFactors,
  floorArea: String(site.floorArea ?? ''),
  areaUnit: 'm2',
  opened: site.opened ?? '',
  closed: site.closed ?? '',
  share: String(site.share),
});

export function detailsFrom(values: SiteValues): Omit<Site, 'location'> {
  const area = numberFrom(values.floorArea) * Number(unitOf(values.areaUnit).size);
  return {
    country: values.country || null,
    ukFactors: values.ukFactors,
    floorArea: values.floorArea ? Number(area.toPrecision(12)) : null,
    opened: values.opened || null,
    closed: values.closed || null,
    share: numberFrom(values.share),
  };
}

/** The register with these details given to each of the locations. */
export function withDetails(sites: Site[], locations: number[], details: Partial<Site>): Site[] {
  const register = new Map(sites.map((site) => [site.location, site]));
  for (const location of locations)
    register.set(location, { ...(register.get(location) ?? newSite(location)), ...details });
  return [...register.values()];
}
