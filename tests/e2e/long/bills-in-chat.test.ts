import { showScreen } from '../../fixtures/screens.ts';
import { expect } from '../../fixtures/app.ts';
import { billPdf, CARD_STATEMENT, POWER_BILL } from '../../fixtures/bill-files.ts';
import { testOn } from '../../fixtures/scene.ts';

const test = testOn('modern');

const pdf = async (name: string, rows: string[][]) => ({
  name,
  mimeType: 'application/pdf',
  buffer: await billPdf(rows),
});

test('an attached bill is offered, and paid to its own connection only after Pay and Approve', async ({ scene }) => {
  const { app } = scene;
  await app.main.locator('input[type=file]').setInputFiles(await pdf('december.pdf', POWER_BILL));
  await scene.hears(/your bill for Tata Power.*Home.*₹2,315/);
  expect(scene.dialogs).toBe(0);
  await app.choose('Pay ₹2,315 to Tata Power');
  await app.approve();
  await scene.ends();
  expect(await scene.paid()).toMatchObject([{ payee: 'Tata Power', amountMinor: 2315_00 }]);
});

test('a card’s statement that is attached goes to the import', async ({ scene }) => {
  const { app } = scene;
  await app.main.locator('input[type=file]').setInputFiles(await pdf('card.pdf', CARD_STATEMENT));
  await expect(app.main.getByRole('dialog')).toContainText('Swiggy');
  await app.main.keyboard.press('Escape');
  await showScreen(app, 'Assistant');
});
