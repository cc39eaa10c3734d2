import { expect, test } from 'vitest';
import { lookAlikes } from './look-alikes';

const alike = (...names) => lookAlikes(names.map((name) => ({ name }))).length === 1;

test.each([
  ['Leeds', 'LEEDS'],
  ['St Mary’s Road', 'Saint Marys Rd.'],
  ['Acme Ltd', 'ACME Limited'],
  ['Natural gas', 'Gas, natural'],
  ['Waste water', 'Wastewater'],
  ['Electricity', 'Electricity use'],
  ['Electricity', 'Electrisity'],
  ['Manchester', 'Manchster'],
  ['Bristl', 'Bristol'],
  ['Zürich', 'Zurich'],
])('%s looks like %s', (a, b) => expect(alike(a, b)).toBe(true));

test.each([
  ['Bolton', 'Boston'],
  ['Block A', 'Block B'],
  ['Site 1 12', 'Site 11 2'],
  ['Scope 1', 'Scope 2'],
  ['Male', 'Female'],
  ['Recycled', 'Recycled %'],
  ['North depot', 'South depot'],
])('%s does not look like %s', (a, b) => expect(alike(a, b)).toBe(false));
