// The practice bank's portals, used by a plain script as a person would use them. FinPilot takes no part.
import type { Page } from 'playwright-core';
import { startBank } from '../../../build/driver/bank.ts';
import { signInOn } from '../../../build/driver/sign-in.ts';
import { expect, test } from '../../fixtures/app.ts';
import { openPlainBrowser } from '../../fixtures/plain-browser.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** Each goes from the sign-in to the OTP box of a transfer of 1,240.50 to Priya Sharma by IMPS. */
const TRANSFERS: Record<string, (page: Page) => Promise<void>> = {
  async postback(page) {
    await press(page, 'OK');
    await page.getByRole('link', { name: 'Transactions' }).hover();
    await page.getByRole('link', { name: 'Transfer to Other Bank Account' }).click();
    await page.getByLabel('Debit Account').selectOption({ index: 1 });
    const [lookUp] = await Promise.all([page.waitForEvent('popup'), press(page, 'Look Up')]);
    // The window closes under the click, which Playwright may report as a failure. The field says whether it worked.
    await lookUp
      .getByRole('row', { name: 'Priya Sharma' })
      .getByText('Select')
      .click()
      .catch(() => undefined);
    await expect(page.getByLabel('Beneficiary')).toHaveValue('Priya Sharma');
    await page.getByLabel('Amount').fill('1240.50');
    await page.getByLabel('IMPS').check();
    await press(page, 'Continue');
    await expect(page.getByRole('main')).toContainText('INR 1,240.50');
    await press(page, 'Submit');
  },

  async tiles(page) {
    for (const offer of ['pre-approved loan', 'Add a nominee']) {
      await page.getByRole('dialog').filter({ hasText: offer }).getByText('Do It Later').click();
    }
    await page.getByRole('main').getByRole('link', { name: 'Send Money' }).click();
    await page.getByLabel('Transfer To').pressSequentially('pri');
    await expect(page.getByText('Transfer From')).toBeHidden();
    await page.getByRole('option', { name: 'Priya Sharma' }).click();
    await press(page, 'Select an account');
    await page.getByRole('button', { name: '**** **** **48 21' }).click();
    await expect(page.getByText('IMPS')).toBeHidden();
    await page.getByLabel('Amount').fill('1240.50');
    await page.getByText('IMPS').click();
    await press(page, 'Continue');
    await expect(page.getByRole('button', { name: 'Confirm Transfer' })).toBeDisabled();
    await page.getByLabel('Terms and Conditions').check();
    await press(page, 'Confirm Transfer');
    await press(page, 'Get OTP');
  },

  async rail(page) {
    await page.getByText('Payment & Transfer').hover();
    await page.getByText('Funds Transfer').click();
    await page.getByLabel('Select Payee').pressSequentially('pri');
    await page.getByRole('option', { name: 'Priya Sharma' }).click();
    await page.getByLabel('Amount').fill('1240.50');
    await page.getByLabel('IMPS').check();
    await press(page, 'Proceed');
    await expect(page.getByRole('dialog')).toContainText('₹1,240.50');
    const [commit] = await Promise.all([page.waitForRequest('**/confirm'), press(page, 'Confirm')]);
    expect(Object.keys(commit.postDataJSON())).toEqual(['encryptedData']);
  },
};

for (const [skin, transfer] of Object.entries(TRANSFERS)) {
  test(`a person can send money on ${skin}`, async ({ display, home }) => {
    await using bank = await startBank({ skin });
    await using browser = await openPlainBrowser(display, home);
    const { page } = browser;
    await page.goto(bank.url);
    await signInOn(page.mainFrame());
    await transfer(page);

    const otp = page.getByRole('textbox', { name: 'OTP' });
    await otp.waitFor();
    const { lastOtp, ledger } = await bank.state();
    expect(ledger).toEqual([]);
    await otp.fill(String(lastOtp));
    await otp.press('Enter');
    await expect(page.getByRole('main')).toContainText('GB4100000001');
    expect((await bank.state()).ledger).toMatchObject([
      { payee: 'Priya Sharma', amountMinor: 1_240_50, account: 'Salary Account', mode: 'IMPS' },
    ]);
  });
}
