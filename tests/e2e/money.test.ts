import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_STATEMENT_BYTES } from '../../shared/books/statements.ts';
import { answerFileDialogs, showScreen } from '../fixtures/screens.ts';
import { expect, test } from '../fixtures/app.ts';
import { violationsInBothThemes } from '../fixtures/axe.ts';
import { LONG } from '../fixtures/depth.ts';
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

test.runIf(LONG)(
  'a card’s PDF that does not add up is put right by keyboard, or taken anyway',
  async ({ app, home }) => {
    const { main } = app;
    const dialog = main.getByRole('dialog');
    const gap = dialog.getByRole('status');
    const importButton = dialog.getByRole('button', { name: 'Import', exact: true });
    const type = async (...keys) => {
      for (const key of keys)
        await (/^(Tab|Enter|Escape|Space|Arrow\w+)$/.test(key) ? main.keyboard.press(key) : main.keyboard.type(key));
    };

    // The amount due is of Swiggy's 450, Uber's 200, Netflix's 649, BigBasket's 2,300 and a fee of 99 that is not printed.
    const file = join(home, 'card.pdf');
    const pdf = await statementPdf({
      preamble: [
        ['HDFC Bank Credit Card Statement'],
        ['Card Number: 4375 XXXX XXXX 1234'],
        ['Statement Date: 30/04/2026'],
        ['Previous Balance: 0.00'],
        ['Total Amount Due: 3,698.00'],
        ['Payment Due Date: 20/05/2026'],
      ],
      columns: [
        { title: 'Date', width: 90 },
        { title: 'Transaction Details', width: 300 },
        { title: 'Amount', width: 100, align: 'right' },
      ],
      rowsOnPage: 4,
      rows: [
        ['03/04/2026', 'SWIGGY BANGALORE', '450.00'],
        ['14/04/2026', 'UBER INDIA', '20.00'],
        ['31/04/2026', 'NETFLIX MUMBAI', '649.00'],
        ['18/04/2026', 'BIGBASKET', '2,300.00'],
        ['21/04/2026', 'CROMA <b>MUMBAI</b>', '90.00'],
      ],
    });
    await writeFile(file, pdf);
    await answerFileDialogs(app, file);
    await showScreen(app, 'Money');
    const choose = main.getByRole('button', { name: 'Choose a statement' });

    await choose.click();
    await dialog.getByRole('button', { name: 'Import anyway' }).click();
    await expect(dialog).toContainText('4 transactions added');
    await dialog.getByRole('button', { name: 'Undo' }).click();

    await choose.click();
    await expect(gap).toContainText('₹838 of charges is missing.');
    await expect(importButton).toBeDisabled();
    await expect(dialog.getByRole('heading', { level: 3 })).toHaveText(['Page 1', 'Page 2']);
    await expect(dialog).toContainText('CROMA <b>MUMBAI</b>');
    const found = await violationsInBothThemes(app, 'gap');

    await dialog.getByRole('button', { name: /^Add page 1.*NETFLIX/ }).press('Enter');
    await expect(gap).toContainText('₹189 of charges is missing.');
    await dialog.getByRole('checkbox', { name: /CROMA/ }).press('Space');
    await expect(gap).toContainText('₹279 of charges is missing.');
    await type('ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter', 'Escape');
    await expect(dialog.getByRole('button', { name: /^Correct.*UBER/ })).toBeFocused();
    await type('Enter', 'Tab', 'Tab', '0', 'Enter');
    await expect(dialog.getByRole('alert')).toHaveText('It cannot be 0.');
    found.push(...(await violationsInBothThemes(app, 'editor')));
    await dialog.getByLabel('Amount', { exact: true }).fill('200');
    await type('Enter');
    await expect(gap).toContainText('₹99 of charges is missing.');
    await dialog.getByRole('button', { name: 'Add a row' }).press('Enter');
    await type('30 apr', 'Tab', 'ANNUAL FEE', 'Tab', '99', 'Enter');
    await expect(gap).toContainText('It adds up.');
    await expect(dialog).toContainText(/New5.*Money out₹3,698\.00/);
    await expect(dialog.getByRole('button', { name: 'Import anyway' })).toBeHidden();

    await importButton.press('Enter');
    await dialog.getByRole('button', { name: 'Done' }).click();
    await main.getByRole('tab', { name: 'Transactions' }).click();
    await expect(main.getByRole('grid', { name: 'Transactions' }).getByRole('row')).toHaveText([
      /^Date/,
      /^30 Apr 2026.*−₹99\.00$/,
      /^18 Apr 2026BigBasket.*−₹2,300\.00$/,
      /^14 Apr 2026Netflix.*−₹649\.00$/,
      /^14 Apr 2026Uber.*−₹200\.00$/,
      /^3 Apr 2026Swiggy.*−₹450\.00$/,
    ]);
    expect(found).toEqual([]);
  },
  120_000,
);
