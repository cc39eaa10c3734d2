import { describe, expect, it } from 'vitest';
import { readOwnTable } from './own-table';

const read = (...lines: string[]): ReturnType<typeof readOwnTable> =>
  readOwnTable(
    lines.map((line) => line.split(';')),
    'Ours',
  );

const HEADER = 'Name;Unit;kg CO2e;Year;Scope;Category;Loss %';

describe('a table of own factors', () => {
  it('is read under a title, with headings in any order and spelling', () => {
    const { sets } = read(
      'Supplier factors',
      'Code;Factor (kg CO₂e per unit);UOM;Activity;Scope;WTT;Grid loss;kWh per unit',
      'AU;0,8;kg CO2e/kWh;Grid, Australia;Scope 2;0.12;10%;',
      ';;;',
      ';1,234.5;Tonnes;Peat;1;;;2700',
    );
    expect(sets).toMatchObject([
      {
        year: null,
        factors: [
          { id: 'AU', unit: 'kWh', value: 0.8, scope: 2, upstream: 0.12, losses: 0.08, kwh: null },
          { id: 'Peat (t)', value: 1234.5, scope3Category: null, losses: null, kwh: 2700 },
        ],
      },
    ]);
  });

  it('keeps a blank apart from zero', () => {
    const { sets } = read(HEADER, 'Walking;km;0;;3;Employee commuting', 'Ferry;km;;;3;6;5');
    expect(sets[0]?.factors).toMatchObject([
      { value: 0, scope3Category: 7 },
      { value: null, losses: null, scope3Category: 6 },
    ]);
  });

  it.each([
    ['Steel;t;lots', 'Row 2, column "kg CO2e": "lots" is not a number'],
    ['Steel;t;-1', 'Row 2, column "kg CO2e": "-1" is not a number from 0'],
    ['Steel;t;1,800', '"1,800" could be 1800 or 1.800'],
    [';t;1', 'Row 2, column "Name"'],
    ['Steel;;1', 'Row 2, column "Unit"'],
    ['Steel;tCO2e/t;1', 'give the factor in kg CO2e'],
    ['Steel;t;1;24', 'Row 2, column "Year": "24" is not a year'],
    ['Steel;t;1;;4', 'Row 2, column "Scope": "4" is not 1, 2 or 3'],
    ['Steel;t;1;;3;16', 'Row 2, column "Category"'],
    ['Steel;t;1;;2;;101', 'Row 2, column "Loss %"'],
    ['', 'headings but no factors'],
  ])('refuses %s', (row, message) => {
    expect(() => read(HEADER, row)).toThrow(message);
  });

  it('refuses a factor that is there twice, and a table of something else', () => {
    expect(() => read(HEADER, 'Steel;t;1', 'Steel;tonnes;2')).toThrow(/Row 3.*row 2 already has/);
    const title = 'UK Government GHG Conversion Factors for Company Reporting';
    expect(() => read(title, 'Activity;Fuel;Unit;kg CO2e', 'Fuels;LPG;t;1')).toThrow('flat file');
    expect(() => read('Name;kg CO2e', 'Steel;1')).toThrow('no "Unit" column');
    expect(() => read('Date;Site;Gas kWh', '2025-01-01;Leeds;5')).toThrow('not a table of factors');
  });
});
