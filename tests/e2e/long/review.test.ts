import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { answerFileDialogs, showScreen } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { violationsInBothThemes } from '../../fixtures/axe.ts';

const STATEMENT = `Date,Narration,Withdrawal Amt.,Deposit Amt.,Closing Balance
01/04/2026,NEFT CR-ACME LTD-SALARY APR 2026,,90000.00,100000.00
03/04/2026,UPI-ASHA NAIR-asha@oksbi-410512345671,18000.00,,82000.00
14/04/2026,POS ZORBA,2000.00,,80000.00
20/04/2026,NEFT CR-ACME LTD-EXP REIMB,,1500.00,81500.00
01/05/2026,NEFT CR-ACME LTD-SALARY MAY 2026,,90000.00,171500.00
03/05/2026,UPI-ASHA NAIR-asha@oksbi-410512345672,18000.00,,153500.00
`;

test('the review takes a key for each merchant, and a rule says what it will move', async ({ app, home }) => {
  const { main } = app;
  const dialog = main.getByRole('dialog');
  const found = [];
  async function answer(key, merchant) {
    await expect(dialog.getByRole('heading', { level: 3 })).toContainText(merchant);
    await expect(dialog.locator('[aria-busy="false"]')).toBeVisible();
    await main.keyboard.press(key);
  }

  const file = join(home, 'april.csv');
  await writeFile(file, STATEMENT);
  await answerFileDialogs(app, file);
  await showScreen(app, 'Money');
  await main.getByRole('button', { name: 'Choose a statement' }).click();
  await dialog.getByRole('button', { name: 'Import' }).click();
  await dialog.getByRole('button', { name: 'Done' }).click();

  await main.getByRole('button', { name: 'Review', exact: true }).click();
  await expect(dialog).toContainText('3 to go, worth ₹39,500');
  found.push(...(await violationsInBothThemes(app, 'review')));
  await answer('2', 'Asha Nair');
  await expect(dialog.getByRole('status')).toHaveText('Asha Nair: 2 transactions in Eating out.');
  await answer('u', 'Zorba');
  await answer('6', 'Asha Nair');
  await expect(dialog.getByRole('status')).toHaveText('Asha Nair: 2 transactions in Rent and home.');
  await answer('o', 'Zorba');
  await main.keyboard.type('Health');
  await main.keyboard.press('Enter');
  await expect(dialog.getByRole('status')).toHaveText('Zorba: 1 transaction in Health.');
  await answer('s', 'Acme');
  await expect(dialog).toContainText('The 1 that you skipped will wait here.');
  await main.keyboard.press('Escape');

  await main.getByRole('tab', { name: 'Transactions' }).click();
  await main.getByText('EXP REIMB').click();
  await dialog.getByLabel('Category').selectOption({ label: 'Travel' });
  await dialog.getByLabel('Always use this').check();
  await expect(dialog).toContainText('Moves 1 transaction, ₹1,500.00, to Travel.');
  await dialog.getByLabel('Narration has').fill('');
  await expect(dialog).toContainText('Moves 3 transactions, ₹1,81,500.00, to Travel. That takes salary out');
  found.push(...(await violationsInBothThemes(app, 'rule')));
  await dialog.getByLabel('At most').fill('lots');
  await expect(dialog).toContainText('Type an amount');
  await dialog.getByLabel('At most').fill('5,000');
  await expect(dialog).toContainText('Moves 1 transaction');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();

  await main.getByRole('tab', { name: 'Accounts' }).click();
  await expect(main.getByRole('region', { name: 'Category rules' })).toContainText(
    'Acme is TravelMoney in of at most ₹5,000',
  );
  expect(found).toEqual([]);
}, 120_000);
