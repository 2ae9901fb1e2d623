import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_STATEMENT_BYTES } from '../../shared/statements.ts';
import { answerFileDialogs, showScreen } from '../fixtures/actions.ts';
import { expect, test } from '../fixtures/app.ts';
import { violationsInBothThemes } from '../fixtures/axe.ts';
import { statementPdf } from '../fixtures/statement-pdf.ts';

const STATEMENT = `Date,Narration,Withdrawal Amt.,Deposit Amt.,Closing Balance
01/04/2026,NEFT CR-ACME LTD-SALARY APR 2026,,"90,000.00","1,00,000.00"
14/04/2026,UPI-SWIGGY-swiggy@icici-410512345678,450.50,,"99,549.50"
18/04/2026,UPI-BIGBASKET-bigbasket@hdfcbank-410812345678,"2,300.00",,"97,249.50"
`;

/** Answers with whether the page kept the browser from opening the file. */
function drop(page, name, content) {
  return page.evaluate(
    ([name, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([typeof content === 'number' ? new Uint8Array(content) : content], name));
      return !document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, content],
  );
}

test('a dropped statement is previewed, imported, added up and undone, and a locked PDF is opened', async ({
  app,
  home,
}) => {
  const { main } = app;
  const dialog = main.getByRole('dialog');
  const found = [];
  const check = async (screen) => {
    found.push(...(await violationsInBothThemes(app, screen)));
  };

  await showScreen(app, 'Money');
  await main.getByRole('button', { name: 'Choose a statement' }).waitFor();
  expect(await drop(main, 'huge.csv', MAX_STATEMENT_BYTES + 1)).toBe(true);
  await main.getByText('huge.csv was not imported. It is over the limit of 50 MB.').waitFor();
  await check('empty');

  await showScreen(app, 'Assistant');
  expect(await drop(main, 'april.csv', STATEMENT)).toBe(true);
  await expect(dialog).toContainText('Money out₹2,750.50');
  await check('preview');
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(dialog).toContainText('3 transactions added');
  await dialog.getByRole('button', { name: 'Done' }).click();

  await expect(main.getByRole('region', { name: 'Balances' })).toContainText('₹97,249.50As of 18 Apr 2026');
  await expect(main.getByRole('region', { name: 'Totals' })).toContainText(/Income₹90,000\.00.*Spent₹2,750\.50/);
  await main.getByRole('button', { name: /^Eating out/ }).click();
  await check('overview');
  await main.getByRole('button', { name: /^Swiggy/ }).click();
  const grid = main.getByRole('grid', { name: 'Transactions' });
  await expect(grid.getByRole('row')).toHaveText([/^Date/, /^14 Apr 2026Swiggy.*−₹450\.50$/]);
  await check('transactions');

  await main.getByRole('tab', { name: 'Accounts' }).click();
  await check('accounts');
  await main.getByRole('button', { name: 'Undo april.csv' }).click();
  await dialog.getByRole('button', { name: 'Undo the import' }).click();
  await main.getByText('See where your money goes').waitFor();

  // Only here does PDF.js run as it is shipped: bundled, in the utility process.
  const file = join(home, 'locked.pdf');
  const [titles, ...rows] = STATEMENT.trim()
    .split('\n')
    .map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/).map((cell) => cell.replaceAll('"', '')));
  const columns = titles.map((title, at) => ({ title, width: at === 1 ? 300 : 100 }));
  await writeFile(file, await statementPdf({ columns, rows, options: { userPassword: 'ASHA0104' } }));
  await answerFileDialogs(app, file);
  await main.getByRole('button', { name: 'Choose a statement' }).click();
  await dialog.getByLabel('The file’s password').fill('ASHA0104');
  await dialog.getByRole('button', { name: 'Open' }).click();
  await dialog.getByRole('button', { name: 'Import' }).click();
  await dialog.getByRole('button', { name: 'Done' }).click();
  await main.getByRole('tab', { name: 'Overview' }).click();
  await expect(main.getByRole('region', { name: 'Totals' })).toContainText(/Income₹90,000\.00.*Spent₹2,750\.50/);

  expect(found).toEqual([]);
}, 120_000);
