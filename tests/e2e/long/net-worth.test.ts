import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { answerFileDialogs, showScreen } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { violationsInBothThemes } from '../../fixtures/axe.ts';

const CARD = `HDFC Bank Credit Card Statement
Card Number: 4375 XXXX XXXX 1234
Date,Description,Amount,Dr/Cr
14/04/2026,SWIGGY BANGALORE,450.00,Dr
18/04/2026,PAYMENT RECEIVED,2000.00,Cr
22/04/2026,BIGBASKET BANGALORE,2300.00,Dr
`;

test('net worth is typed in with no statement, and a card’s missing balance is asked for', async ({ app, home }) => {
  const { main } = app;
  const dialog = main.getByRole('dialog');
  const summary = main.getByRole('region', { name: 'Net worth today' });
  const found = [];
  const check = async (screen) => found.push(...(await violationsInBothThemes(app, screen)));
  const press = (name) => main.getByRole('button', { name }).click();
  const save = async (fields) => {
    for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(text);
    await main.keyboard.press('Enter');
  };

  await showScreen(app, 'Money');
  await main.getByRole('tab', { name: 'Net worth' }).click();
  await press('Start with my real money');
  await press('Add an asset or a debt');
  await dialog.getByLabel('Kind').selectOption('gold');
  await save({ Name: 'Bangles', Value: 'a lot' });
  await expect(dialog).toContainText('Type an amount');
  await check('form');
  await save({ Value: '', 'Or the number of grams': '20', 'And the price of one gram': '9,000', On: '1/3/2026' });
  await expect(summary).toContainText('₹1,80,000');

  const file = join(home, 'card.csv');
  await writeFile(file, CARD);
  await answerFileDialogs(app, file);
  await press('Import');
  await dialog.getByRole('button', { name: 'Import' }).click();
  await dialog.getByRole('button', { name: 'Done' }).click();
  await main.getByRole('tab', { name: 'Net worth' }).click();
  await expect(summary).toContainText('Incomplete');
  await check('incomplete');
  await press(/^Enter balance/);
  await save({ 'Amount owed': '5,000', On: '15/4/2026' });
  await expect(summary).toContainText('You owe₹5,300.00');
  await expect(summary).not.toContainText('Incomplete');

  await press(/^Bangles/);
  await press(/^Correct the value/);
  await save({ Value: '2 lakh' });
  await expect(main.getByRole('region', { name: 'Bangles' })).toContainText('₹2,00,000.00');
  await check('item');
  await press('Back to net worth');
  await expect(main.getByRole('button', { name: /^Bangles/ })).toBeFocused();
  await expect(summary).toContainText('₹1,94,700');

  await main.getByRole('tab', { name: 'Accounts' }).click();
  await expect(main.getByRole('region', { name: 'Accounts' })).toContainText('₹5,300.00Owed as of 22 Apr 2026');
  expect(found).toEqual([]);
}, 120_000);
