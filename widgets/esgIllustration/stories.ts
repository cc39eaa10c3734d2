import type { Example } from 'tessera-esg/registry';

/** A gradient of six pixels by four. */
const illustrationUrl =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAYAAAAEAgMAAADQaqbQAAAADFBMVEV8wNxYqrc1lZISgG4zy2ULAAAAFElEQVQI12NgYGAIDWBYtYDh/wcADaQD3/STlV4AAAAASUVORK5CYII=';

export const Typical: Example = { options: { label: 'Sample caption', illustrationUrl } };
export const OwnImage: Example = { options: { ...Typical.options, source: 'image', cover: true } };
export const Water: Example = { options: { subject: 'water' } };
export const Waste: Example = { options: { subject: 'waste' } };
export const Emissions: Example = { options: { subject: 'emissions' } };
export const Transport: Example = { options: { subject: 'transport' } };
export const Buildings: Example = { options: { subject: 'buildings' } };
export const Nature: Example = { options: { subject: 'nature' } };
export const People: Example = { options: { subject: 'people' } };
export const Governance: Example = { options: { subject: 'governance' } };
export const SupplyChain: Example = { options: { subject: 'supplyChain' } };
