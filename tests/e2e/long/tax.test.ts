import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { answerFileDialogs, showScreen } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { violationsInBothThemes } from '../../fixtures/axe.ts';

const STATEMENT = `Date,Narration,Withdrawal Amt.,Deposit Amt.,Closing Balance
01/04/2026,NEFT CR-ACME LTD-SALARY APR 2026,,"90,000.00","1,00,000.00"
14/04/2026,TRANSFER TO PPF A/C 123,"50,000.00",,"50,000.00"
`;

test('with no plan, a salary is compared, and a deduction from the books is confirmed and shared', async ({
  app,
  home,
}) => {
  const { main } = app;
  const dialog = main.getByRole('dialog');
  const file = join(home, 'april.csv');
  await writeFile(file, STATEMENT);
  await answerFileDialogs(app, file);
  await showScreen(app, 'Money');
  await main.getByRole('button', { name: 'Choose a statement' }).click();
  await dialog.getByRole('button', { name: 'Import' }).click();
  await dialog.getByRole('button', { name: 'Done' }).click();

  await showScreen(app, 'Plan');
  await main.getByRole('button', { name: 'Tax', exact: true }).click();
  await main.getByRole('radio', { name: 'FY 2026-27' }).click();
  const answer = main.getByRole('region', { name: 'Your income tax' });
  const salary = main.getByLabel('Gross salary or pension');
  await salary.fill('15L');
  await salary.press('Enter');
  await expect(answer).toContainText('The new regime costs ₹1,59,900 less');

  await main.getByRole('button', { name: /^Change what counts: PPF/ }).click();
  await dialog.getByLabel('Amount that counts').fill('60,000');
  await dialog.getByRole('button', { name: 'Confirm' }).click();
  await expect(dialog).toContainText('The books show only ₹50,000');
  await dialog.getByLabel('Amount that counts').fill('30,000');
  await dialog.getByRole('button', { name: 'Confirm' }).click();
  await expect(answer).toContainText('The new regime costs ₹1,50,540 less');
  expect(await violationsInBothThemes(app, 'tax')).toEqual([]);
  await salary.fill('');
  await salary.press('Enter');
  await expect(answer).toContainText('Old regime or new?');

  await main.getByRole('button', { name: 'Add a person' }).click();
  await dialog.getByLabel('Name').fill('Asha');
  await dialog.getByRole('button', { name: 'Add' }).click();
  await main.getByRole('button', { name: /^Confirm ₹20,000: PPF/ }).waitFor();
  await main.getByText('₹30,000 of it is counted for You.').waitFor();
});
