import { expect, test } from 'vitest';
import { lines, read } from '../../../../../tests/api/support/read';

const HEADINGS = 'SubmissionDate,SupplierName,Item,Description,Quantity,Price,Total';

test('the financial columns are spend by supplier, counted once', async () => {
  const { sums, activity, meanings, asked } = await read(
    lines(
      HEADINGS,
      '2024-03-01,Sample Paper,A4,Copier paper,4,5.25,21.00',
      '2024-03-09,Sample Desks,D1,Desk,2,80,160',
      ',Total,,,6,,181.00',
    ),
  );
  expect([sums, asked, meanings.Spend.code]).toEqual([{ 'Spend GBP': 181 }, [], 'spend']);
  expect(activity.map(({ supplier, method }) => `${supplier} ${method}`)).toEqual([
    'Sample Paper spend',
    'Sample Desks spend',
  ]);
});

test('in any order and spelling, with currencies kept apart', async () => {
  const headings = 'total,Supplier Name,submission_date,ITEM,Description,Quantity,Price';
  const signs = await read(lines(headings, '€5,A,2024-03-01,x,y,1,5', '7,B,2024-03-02,x,y,1,7'));
  expect(signs.sums).toEqual({ 'Spend EUR': 12 });
  const named = await read(
    lines(
      `${headings},Currency,VAT`,
      '5,A,2024-03-01,x,y,1,5,USD,1',
      '7,B,2024-03-02,x,y,1,7,GBP,2',
    ),
  );
  expect(named.sums).toEqual({ 'Spend USD': 5, 'Spend GBP': 7 });
});
