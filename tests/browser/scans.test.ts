import { createCanvas } from '@napi-rs/canvas';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { drawPdf } from '../support/sample-bills';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';

let browser, app, client;
beforeAll(async () => {
  [browser, app] = await Promise.all([
    launchBrowser(),
    startApp({ env: { TESSERA_MAX_IMAGE_MIB: '0.05' } }),
  ]);
  client = await app.client();
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

const sampleInvoice = () =>
  drawPdf('sans', ({ text, row }) => {
    text(40, 60, 'Sample Paper Ltd');
    text(40, 80, 'Invoice date: 03/04/2024');
    row(140, [40, 300, 400, 500], ['Copier paper', '4', '£5.25', '£21.00']);
    row(160, [40, 300, 400, 500], ['Toner', '2', '£60.00', '£120.00']);
    row(200, [40, 500], ['Total', '£150.00']);
    row(700, [40, 500], ['Late fee', '£999.00']);
  });

/** Stripes that make a JPEG of well over the limit. */
function heavyPhoto() {
  const canvas = createCanvas(600, 600);
  const context = canvas.getContext('2d');
  for (let at = 0; at < 40_000; at++) {
    context.fillStyle = `hsl(${(at * at) % 359} 80% 50%)`;
    context.fillRect((at % 200) * 3, Math.floor(at / 200) * 3, 3, 3);
  }
  return canvas.toBuffer('image/jpeg', 95);
}

test('an invoice is cropped, corrected until it adds up, and previewed', async () => {
  const page = await openPage(browser, app, { token: client.token });
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.goto('/management/data-set/upload-data-set?mode=ocr');
  const photo = heavyPhoto();
  expect(photo.length).toBeGreaterThan(0.05 * 2 ** 20);
  await page.locator('input[type=file]').setInputFiles([
    { name: 'paper.pdf', mimeType: 'application/pdf', buffer: await sampleInvoice() },
    { name: 'photo.jpg', mimeType: 'image/jpeg', buffer: photo },
  ]);
  await page.getByRole('group', { name: 'photo.jpg' }).getByText('Page 1').click();
  await button('Crop paper.pdf, page 1').click();
  for (let step = 0; step < 3; step++) {
    await page.getByRole('slider', { name: 'Bottom edge' }).press('Shift+ArrowUp');
  }
  await button('Apply').click();
  await button('Read 1 page').click();

  await page.getByText('extracted using OCR').waitFor();
  await page.getByText('£141.00, but the total is £150.00: £9.00 apart').waitFor();
  await page.getByLabel('Total in line 2').focus();
  const [place, picture] = await Promise.all(
    ['.scan-place', '.scan-frame img'].map((part) => page.locator(part).boundingBox()),
  );
  expect((place.y + place.height / 2 - picture.y) / picture.height).toBeCloseTo(157 / 842, 2);

  await button('Continue').click();
  await page.getByText('Put right what is marked in red').waitFor();
  await button('3 April 2024').click();
  await button('Add line').click();
  await page.getByLabel('Total in line 3').fill('9');
  await page.getByText('Corrections are saved').waitFor();
  await page.reload();
  await page.getByText('The lines add up to the total, £150.00.').waitFor();

  await button('Continue').click();
  expect(
    await page
      .getByRole('row', { name: /^Spend/ })
      .first()
      .innerText(),
  ).toContain('£150');
  await page.getByRole('link', { name: 'See the documents and corrections' }).click();
  await page.getByText('2 corrections').click();
  expect(await page.getByRole('row', { name: /^Date/ }).innerText()).toMatch(
    /03\/04\/2024\s+2024-04-03/,
  );
});
