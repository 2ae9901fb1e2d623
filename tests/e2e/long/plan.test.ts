import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { localDate, monthAfter } from '../../../shared/dates.ts';
import { answerFileDialogs } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { violationsInBothThemes } from '../../fixtures/axe.ts';

/** Last month, from its first day to its last. It leaves ₹30,000 after the EMI. */
function statement() {
  const now = new Date();
  const month = monthAfter(localDate(now), -1);
  const lastDay = new Date(now.getFullYear(), now.getMonth(), 0).getDate();
  return `Date,Narration,Withdrawal Amt.,Deposit Amt.,Closing Balance
${month}-01,NEFT CR-ACME LTD-SALARY,,90000.00,200000.00
${month}-05,ACH D- BAJAJ FINANCE LOAN EMI,14000.00,,186000.00
${month}-06,UPI-BIGBASKET-bigbasket@hdfcbank-410812345670,7000.00,,179000.00
${month}-11,UPI-BIGBASKET-bigbasket@hdfcbank-410812345671,7000.00,,172000.00
${month}-16,UPI-BIGBASKET-bigbasket@hdfcbank-410812345672,7000.00,,165000.00
${month}-21,UPI-BIGBASKET-bigbasket@hdfcbank-410812345673,7000.00,,158000.00
${month}-26,UPI-BIGBASKET-bigbasket@hdfcbank-410812345674,7000.00,,151000.00
${month}-${lastDay},UPI-SWIGGY-swiggy@icici-410512345678,11000.00,,140000.00
`;
}

async function pagesOf(pdf: string) {
  const task = getDocument({ data: new Uint8Array(await readFile(pdf)) });
  const document = await task.promise;
  const pages: string[] = [];
  for (let page = 1; page <= document.numPages; page += 1) {
    const { items } = await (await document.getPage(page)).getTextContent();
    pages.push(items.map((item) => ('str' in item ? item.str : '')).join(''));
  }
  await task.destroy();
  return pages;
}

test('a statement becomes a plan, whose month is paid once through Approve', async ({ app, home }) => {
  const { main } = app;
  const button = (name: string | RegExp) => main.getByRole('button', { name });
  const tab = (name: string) => main.getByRole('tab', { name });
  const openPlan = () => main.getByRole('navigation').getByRole('button', { name: 'Plan' }).click();
  const page = main.locator('.plan-page:visible');
  const found: string[] = [];
  const check = async (step: string) => {
    await expect(tab(step)).toHaveAttribute('aria-selected', 'true');
    found.push(...(await violationsInBothThemes(app, step)));
  };

  await main.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'salary.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, statement());
  const dialog = main.getByRole('dialog');
  await dialog.getByRole('radio', { name: /Practice/ }).click();
  await dialog.getByRole('button', { name: 'Import' }).click();
  await dialog.getByRole('button', { name: 'Done' }).click();

  await openPlan();
  await button('Fill in from my statements').click();
  await expect(page).toContainText('₹30,000 left each month');
  const typed = { Age: '30', 'Name at the bank': 'Car Loan', Balance: '4L', APR: '18', 'Emergency fund': '1L' };
  for (const [name, text] of Object.entries(typed)) await page.getByRole('textbox', { name, exact: true }).fill(text);
  await check('Household');
  await button('Continue').click();
  await page
    .getByRole('button', { name: /^Retire/ })
    .first()
    .click();
  await page.getByRole('button', { pressed: true }).waitFor();
  await check('Goals');
  await button('Continue').click();
  await check('Diagnosis');
  await tab('Design').click();
  await expect(page).toContainText('Design is not open yet');
  await tab('Diagnosis').click();
  await button('Proceed').click();
  const today = page.getByRole('region', { name: 'What to do today' });
  await expect(today).toContainText('Pay ₹40,000 off Bajaj Finance');
  await today.getByRole('button', { name: /^Mark as done/ }).click();
  await expect(today).not.toContainText('Pay ₹40,000 off');
  await expect(page).toBeFocused();
  await expect(page.getByRole('region', { name: 'What to do each month' })).toContainText('₹30,000 extra');
  await expect(page.getByRole('region', { name: 'Your timeline' })).toContainText('Bajaj Finance is paid off');
  await expect(page.getByText('Negotiation ledger')).toBeHidden();
  await page.getByText('How the council decided').click();
  await expect(page.getByText('Negotiation ledger')).toBeVisible();
  await main.getByRole('tab', { name: 'Retirement', exact: true }).click();
  await check('Design');
  await button('Continue').click();
  await check('Implementation');
  await button('Continue').click();
  await check('Summary');

  const pdf = join(home, 'plan.pdf');
  await answerFileDialogs(app, pdf);
  await button('Export as PDF').click();
  await expect(page).toContainText('Exported.');
  const [first, ...others] = await pagesOf(pdf);
  expect(first).toMatch(/What to do today.*What to do each month.*₹30,000 extra/);
  // Only a chart's legend says this.
  expect(others.join('')).toContain('Eight in ten markets');

  const bank = await app.bank();
  const before = (await bank.state()).ledger.length;
  const paid = async () => (await bank.state()).ledger.slice(before);
  await tab('This month').click();
  await button('Do this month’s plan').click();
  expect(await app.approve()).toContain('Pay ₹30,000 to Car Loan from Salary Account');
  await app.conversation.getByRole('article', { name: 'Receipt' }).waitFor();
  expect(await paid()).toMatchObject([{ payee: 'Car Loan', amountMinor: 30_000_00 }]);

  await openPlan();
  await expect(page.getByRole('region', { name: 'At the bank' })).toContainText(/Receipt.*Done₹30,000 of ₹30,000/);
  await check('This month');
  await button('Do this month’s plan').click();
  await expect(app.conversation).toContainText('Nothing is left for the bank to do');
  expect(await paid()).toHaveLength(1);
  expect(app.dialogsSeen).toBe(1);
  expect(found).toEqual([]);
}, 120_000);
