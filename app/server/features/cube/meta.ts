import type { Cube } from '../../../contract/cube';
import type { FactCube } from '../../platform/facts';
import { titleOfCode, type Members } from '../query';

const CUBES = { esg: 'ESG', emissions: 'Emissions', esgmeta: 'Values in use' };
const DRILL_DIMENSIONS = ['date', 'kpi', 'company', 'department', 'location'];

const AGGREGATED: Partial<Record<string, string>> = { sum: 'sum', distinct: 'countDistinct' };

export function cubesOf(members: Members): Cube[] {
  return [
    ...(members.ofRecords ? cubesOfRecords(members) : []),
    ...members.factCubes.map(cubeOfFacts),
  ];
}

function cubeOfFacts({ name: cube, title, measures, dimensions, places = [] }: FactCube): Cube {
  const member = (name: string, shortTitle: string): Cube['segments'][number] => ({
    name: `${cube}.${name}`,
    title: `${title} ${shortTitle}`,
    shortTitle,
  });
  const listed = [
    { ...member('date', 'Date'), type: 'time' },
    ...[
      ...Object.entries(dimensions).map(([name, own]) => member(name, own)),
      ...places.map((kind) => member(kind, titleOfCode(kind))),
    ].map((one) => ({ ...one, type: 'string' })),
  ];
  return {
    name: cube,
    title,
    type: 'cube',
    measures: Object.entries(measures).map(([name, measure]) => {
      const stored = 'ratio' in measure ? measures[measure.ratio[0]] : measure;
      const lacked = (stored && 'lacks' in stored && stored.lacks) || [];
      const drilled = listed
        .map((one) => one.name)
        .filter((one) => !lacked.some((other) => one === `${cube}.${other}`));
      return {
        ...member(name, measure.title),
        type: 'number',
        aggType: ('aggregation' in measure && AGGREGATED[measure.aggregation]) || 'number',
        drillMembers: [...drilled, `${cube}.${name}`],
        drillMembersGrouped: { measures: [`${cube}.${name}`], dimensions: drilled },
      };
    }),
    dimensions: listed,
    segments: [],
  };
}

function cubesOfRecords({ measures, dimensions, segments }: Members): Cube[] {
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
