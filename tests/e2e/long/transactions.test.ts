import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { answerFileDialogs, showScreen } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { violationsInBothThemes } from '../../fixtures/axe.ts';

const STATEMENT = `Date,Narration,Withdrawal Amt.,Deposit Amt.,Closing Balance
01/04/2024,NEFT CR-ACME LTD-SALARY APR 2024,,90000.00,100000.00
02/04/2024,ATW-416021XXXXXX1234-S1ANPU12-PUNE,2000.00,,98000.00
05/04/2024,UPI-RAVI KUMAR-ravi@okaxis-410512345671,3000.00,,95000.00
14/04/2024,UPI-AMAZON-amazon@apl-410512345678,1000.00,,94000.00
25/04/2024,UPI-RAVI KUMAR-ravi@okaxis-410512345679,,1200.00,95200.00
`;

test('transactions are split, lent, paid in cash, tagged together, sorted and put back', async ({ app, home }) => {
  const { main } = app;
  const dialog = main.getByRole('dialog').last();
  const button = (name, within = main) => within.getByRole('button', { name, exact: true });
  const grid = main.getByRole('grid', { name: 'Transactions' });
  const rows = grid.getByRole('rowgroup').getByRole('row');
  const footer = main.locator('.transactions > footer');
  const found = [];
  const check = async (screen) => found.push(...(await violationsInBothThemes(app, screen)));

  const file = join(home, 'april.csv');
  await writeFile(file, STATEMENT);
  await answerFileDialogs(app, file);
  await showScreen(app, 'Money');
  await button('Choose a statement').click();
  await button('Import', dialog).click();
  await button('Done', dialog).click();
  await main.getByRole('tab', { name: 'Transactions' }).click();
  await expect(footer).toContainText('5 transactions · In ₹91,200.00 · Out ₹6,000.00');

  await rows.filter({ hasText: 'Amazon' }).click();
  await button('Split', dialog).click();
  await main.keyboard.type('1100');
  await expect(dialog).toContainText('too much');
  const second = dialog.getByRole('group', { name: 'Part 2' });
  await second.getByLabel('Amount').fill('400');
  await expect(dialog.getByRole('group', { name: 'Part 1' }).getByLabel('Amount')).toHaveValue('600');
  await second.getByLabel('Category').selectOption('New category…');
  await dialog.getByLabel('Name').fill('<b>Pets</b>');
  await button('Add category', dialog).click();
  await expect(second.getByLabel('Category')).toHaveValue(/^own-/);
  await check('split');
  await button('Save', dialog).click();
  await expect(rows.filter({ hasText: 'Amazon' })).toHaveText([
    /Shopping.*−₹600\.00/,
    /<b>Pets<\/b>.*−₹400\.00part of ₹1,000/,
  ]);

  await rows.filter({ hasText: '−₹3,000.00' }).click();
  await dialog.getByLabel('Category').selectOption('Lent');
  await button('Save', dialog).click();
  await expect(main.getByText(/Does the .* repay/)).toContainText('₹1,200.00 from Ravi Kumar on 25 Apr 2024');
  await button('Yes, it does').click();
  await button('Who owes what').click();
  await expect(dialog).toContainText(/Owed to you₹1,800\.00/);
  await check('owed');
  await button('Close', dialog).click();

  await button('Add cash').click();
  await button('Add', dialog).click();
  await expect(dialog.getByLabel('Amount')).toBeFocused();
  await main.keyboard.type('2,500');
  await dialog.getByLabel('Paid to').fill('Plumber');
  await dialog.getByLabel('Category').selectOption('Rent and home');
  await dialog.getByLabel('Day').fill('10/04/2024');
  await expect(dialog).toContainText('The other ₹500.00 counts as more spending');
  await check('cash');
  await dialog.getByLabel('Amount').fill('1500');
  await main.keyboard.press('Enter');
  await expect(rows.filter({ hasText: 'ATW' })).toContainText('−₹500.00left of ₹2,000');
  await expect(footer).toContainText('7 transactions · In ₹91,200.00 · Out ₹6,000.00 · Spent ₹3,000.00');

  await button('Amount', grid).click();
  await expect(rows.first()).toContainText('+₹90,000.00');
  await grid.press('ArrowDown');
  await grid.press('Shift+ArrowDown');
  await expect(main.getByText('2 selected')).toBeVisible();
  await check('selected');
  await button('Change selected').click();
  await dialog.getByLabel('Add tags').fill('Repairs');
  await main.keyboard.press('Enter');
  await main.getByLabel('Tag', { exact: true }).selectOption('#Repairs');
  await expect(footer).toContainText('2 transactions · Out ₹4,500.00 · Spent ₹1,500.00');
  await grid.press('ControlOrMeta+z');
  await main.getByText('Nothing matches').waitFor();
  await button('Redo').click();
  await expect(rows).toHaveCount(2);
  expect(found).toEqual([]);
}, 180_000);
