import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addDays, localDate, monthAfter } from '../../../shared/dates.ts';
import { answerFileDialogs, showScreen } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { violationsInBothThemes } from '../../fixtures/axe.ts';

/** Six whole months and the 1st of this one, so that the figures are the same on any day. */
function statement(today) {
  const rows = [-6, -5, -4, -3, -2, -1, 0].flatMap((back) =>
    [
      ['01', 'NEFT CR-ACME LTD-SALARY', 60_000],
      ['01', 'IMPS-SUNITA RAO-RENT', -30_000],
      ['01', 'UPI-BIGBASKET-bigbasket@hdfcbank', back === 0 ? -7000 : -1000],
      ['14', 'UPI-BIGBASKET-bigbasket@hdfcbank', -3000],
      ['28', 'UPI-BIGBASKET-bigbasket@hdfcbank', -4000],
      ...(back === -3 ? [['28', 'ACH D- LIC OF INDIA', -24_000]] : []),
    ].flatMap(([day, ...rest]) => (back < 0 || day === '01' ? [[`${monthAfter(today, back)}-${day}`, ...rest]] : [])),
  );
  let balance = 10_000;
  const lines = rows.map(([date, text, rupees]) =>
    [date, text, rupees < 0 ? -rupees : '', rupees > 0 ? rupees : '', (balance += rupees)].join(),
  );
  return ['Date,Narration,Withdrawal Amt.,Deposit Amt.,Closing Balance', ...lines].join('\n');
}

test('a budget is proposed and edited, a bill that is added brings a warning, and trends say what changed', async ({
  app,
  home,
}) => {
  const { main } = app;
  const dialog = main.getByRole('dialog');
  const press = (name) => main.getByRole('button', { name, exact: true }).click();
  const open = (name) => main.getByRole('tab', { name }).click();
  const line = (name) => main.getByRole('list', { name: 'Needs' }).getByRole('listitem').filter({ hasText: name });
  const found = [];
  const today = localDate(new Date());

  const file = join(home, 'statement.csv');
  await writeFile(file, statement(today));
  await answerFileDialogs(app, file);
  await showScreen(app, 'Money');
  await press('Choose a statement');
  await dialog.getByRole('button', { name: 'Import' }).click();
  await press('Done');

  await open('Budget');
  await press('Propose my budget');
  await expect(line('Rent and home')).toContainText('₹30,000 of ₹30,000₹0 left');
  await expect(line('Groceries')).toContainText('₹7,000 of ₹8,000Ahead of pace');
  await expect(main.getByText('Set aside ₹2,000 a month.')).toBeVisible();

  await press('Edit the limit for Groceries');
  await dialog.getByLabel('Monthly limit').fill('lots');
  await press('Save');
  await expect(dialog).toContainText('Type an amount');
  await dialog.getByLabel('Monthly limit').fill('6,500');
  await press('Save');
  await expect(line('Groceries')).toContainText('₹500 over');
  await press('Earlier month');
  await expect(line('Groceries')).toContainText('₹8,000 of ₹8,000');
  await press('Later month');

  await press('Add a bill');
  await dialog.getByLabel('Name').fill('College fees');
  await dialog.getByLabel('Amount').fill('5L');
  await dialog.getByLabel('Category').selectOption('education');
  await dialog.getByLabel('Next due').fill(addDays(today, 20));
  found.push(...(await violationsInBothThemes(app, 'bill')));
  await press('Save');
  await open('Overview');
  await expect(main.getByText(/may run short on .*, after paying College fees/)).toBeVisible();
  await main.getByRole('button', { name: /^See the forecast/ }).click();
  await expect(main.getByRole('group', { name: 'Accounts' }).getByRole('button')).toBeFocused();
  found.push(...(await violationsInBothThemes(app, 'budget')));
  await press('Dismiss College fees');
  await expect(main.getByText(/should have enough for the next 60 days/)).toBeVisible();

  await open('Trends');
  await main.getByLabel('Month', { exact: true }).selectOption(monthAfter(today, -3));
  await expect(main.getByRole('region', { name: 'What changed' })).toContainText(
    /You spent ₹62,000 .* ₹24,000 more than usual.*Insurance was ₹24,000\. Most months have none\. All of it was LIC\./,
  );
  await main.getByRole('group', { name: 'Categories by month' }).getByRole('button', { name: 'Groceries' }).click();
  found.push(...(await violationsInBothThemes(app, 'trends')));
  expect(found).toEqual([]);
}, 120_000);
