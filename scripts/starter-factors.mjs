// Rewrites the starter table: node scripts/starter-factors.mjs <official flat file>...
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as xlsx from '@e965/xlsx';
import { runnerImport } from 'vite';
import { SOURCE_OF } from './build/own-exports.mjs';
import { root } from './run.mjs';

const FOLDER = path.join(root, 'app/server/features/factors');

/** Patterns for the keys of the factors that are taken. */
const CHOSEN = [
  'fuels/.*/(natural-gas|(diesel|petrol)-average-biofuel-blend|lpg|propane|(gas|burning|fuel)-oil|coal-industrial)/.*',
  'bioenergy/biomass/wood-pellets/.*',
  'refrigerant-other/(r410a|r404a|r407c|r407f|r507a?|hfc-134a|hfc-32|hcfc-22-[^/]*|sulphur-hexafluoride-sf6)/kg',
  '(passenger-vehicles|business-travel-land)/cars-by-size/average-car/(diesel|petrol|hybrid|unknown)/.*',
  '(uk-electricity-for-evs|business-travel-land)/cars-by-size/average-car/battery-electric-vehicle/.*',
  'delivery-vehicles/vans/average[^/]*/(diesel|petrol|unknown)/.*',
  '(delivery-vehicles|freighting-goods)/hgv-all-diesel/all-hgvs/average-laden/.*',
  '(uk-electricity|transmission-and-distribution)/.*',
  'heat-and-steam/.*',
  'water-(supply|treatment)/.*/m3',
  'waste-disposal/refuse/(commercial|household)[^/]*/(landfill|incineration[^/]*)/t',
  'waste-disposal/refuse/organic-food-and-drink-waste/(landfill|composting|anaerobic-digestion)/t',
  'waste-disposal/paper/paper-and-board-mixed/(landfill|closed-loop)/t',
  'waste-disposal/.*/(glass|plastics-average-plastics|metal-mixed-cans)/closed-loop/t',
  'business-travel-air/.*/average-passenger/with-rf/pkm',
  'business-travel-sea/ferry/average.*',
  'business-travel-land/(taxis/regular-taxi|bus/(average-local-bus|coach)|rail/[^/]*)/.*',
  'freighting-goods/vans/average[^/]*/unknown/tkm',
  'freighting-goods/(rail/.*|cargo-ship/container-ship/average/tkm|freight-flights/(short|long).*/with-rf/tkm)',
  'hotel-stay/hotel-stay/(uk|uk-london|france|germany|spain|netherlands|united-states)/pnight',
  'homeworking/homeworking.*',
].map((pattern) => new RegExp(`^${pattern}$`));

const { module: reader } = await runnerImport(path.join(FOLDER, 'official/flat-file.ts'), {
  root,
  resolve: { alias: SOURCE_OF },
});

function read(file) {
  const book = xlsx.read(readFileSync(file), { dense: true });
  const [front, grid] = book.SheetNames.map((name) =>
    xlsx.utils
      .sheet_to_json(book.Sheets[name], { header: 1, defval: '' })
      // Excel keeps 15 digits, and so does an import.
      .map((row) => row.map((cell) => (typeof cell === 'number' ? +cell.toPrecision(15) : cell))),
  );
  return { ...reader.readFlatFile(grid, front), lines: reader.linesOf(grid) };
}

const sets = process.argv.slice(2).map(read);
sets.sort((a, b) => a.year - b.year);
const newest = sets.at(-1);
if (!newest) throw new Error('Name the official flat files, from 2023 on.');

const lines = newest.factors
  .filter(({ key, value }) => value !== null && CHOSEN.some((pattern) => pattern.test(key)))
  .map(({ id, scope }) => {
    const { labels } = newest.lines.find((line) => line.id === id);
    const figures = sets.map(({ factors }) => {
      const { value, kwh, upstream, losses } = factors.find((factor) => factor.id === id);
      const all = [value, kwh, upstream, losses];
      return all.slice(0, all.findLastIndex((figure) => figure !== null) + 1);
    });
    return JSON.stringify({ id, scope, ...labels, figures });
  });

writeFileSync(
  path.join(FOLDER, 'starter-table.json'),
  `{
"licence": ${JSON.stringify(reader.OPEN_GOVERNMENT_LICENCE)},
"figures": "For each edition: kg CO2e, kWh, well-to-tank kg CO2e and losses in kg CO2e, per unit.",
"editions": ${JSON.stringify(sets.map(({ year, version }) => ({ year, version })))},
"factors": [
${lines.join(',\n')}
]
}
`,
);
console.log(`Wrote ${lines.length} factors for each of ${sets.length} years.`);
