import type { Cube } from '../../../contract/cube';
import type { Members } from '../query';

const CUBES = { esg: 'ESG', emissions: 'Emissions', esgmeta: 'Values in use' };
const DRILL_DIMENSIONS = ['date', 'kpi', 'company', 'department', 'location'];

export function cubesOf({ measures, dimensions, segments }: Members): Cube[] {
  return Object.entries(CUBES).map(([cube, cubeTitle]) => {
    const member = (name: string, title: string): Cube['segments'][number] => ({
      name,
      title: `${cubeTitle} ${title}`,
      shortTitle: title,
    });
    const drilled = DRILL_DIMENSIONS.map((name) => `${cube}.${name}`);
    return {
      name: cube,
      title: cubeTitle,
      type: 'cube',
      measures: measures
        .filter(({ name }) => name.startsWith(`${cube}.`))
        .map(({ name, title }) => ({
          ...member(name, title),
          type: 'number',
          // How other measures add up is for each indicator to say.
          aggType:
            { 'esg.count': 'count', 'emissions.co2e': 'sum', 'emissions.co2eMarket': 'sum' }[
              name
            ] ?? 'number',
          drillMembers: [...drilled, name],
          drillMembersGrouped: { measures: [name], dimensions: drilled },
        })),
      dimensions: dimensions
        .filter(({ ofEmissions }) => cube === 'emissions' || !ofEmissions)
        .map(({ name, title }) => ({
          ...member(`${cube}.${name}`, title),
          type: name === 'date' ? 'time' : 'string',
        })),
      segments: segments.map((name) =>
        member(`${cube}.${name}`, name.charAt(0).toUpperCase() + name.slice(1)),
      ),
    };
  });
}
