import type { DrivenApp } from '../../../build/driver/app.ts';
import { repositoryRoot } from '../../../build/paths.ts';
import { answerFileDialogs, showScreen } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { violationsInBothThemes } from '../../fixtures/axe.ts';
import { ask } from '../../fixtures/bridge.ts';

/** The main process's clock runs on from that day. */
function turnTo(app: DrivenApp, day: string) {
  return app.inMain((_, day) => {
    const Real = (globalThis.RealDate ??= Date);
    const shift = Real.parse(`${day}T09:00`) - Real.now();
    globalThis.Date = class extends Real {
      constructor(...given) {
        super(...(given.length > 0 ? given : [Real.now() + shift]));
      }
      static now = () => Real.now() + shift;
    };
  }, day);
}

async function importAll(app: DrivenApp, span: string) {
  const dialog = app.main.getByRole('dialog');
  await showScreen(app, 'Money');
  for (const file of [`Acct_Statement_XX5678_${span}.txt`, `SBI_${span}.xls`, `CreditCardStatement_${span}.csv`]) {
    await answerFileDialogs(app, `${repositoryRoot}/tests/fixtures/household/${file}`);
    await app.main
      .getByRole('button', { name: /^(Choose a statement|Import)/ })
      .first()
      .click();
    await dialog.getByRole('button', { name: 'Import' }).click();
    await dialog.getByRole('button', { name: 'Done' }).click();
  }
}

async function proceed(app: DrivenApp, household: object) {
  const goals = [{ kind: 'custom', name: 'Car', months: 36, targetMinor: 12_00_000_00 }];
  await ask(app, 'plan:change', { household: { age: 36, ...household }, goals });
  for (const step of ['household', 'goals', 'diagnosis']) await ask(app, 'plan:clear', { step });
}

async function showMonth(app: DrivenApp) {
  await showScreen(app, 'Plan');
  await app.main.getByRole('tab', { name: 'This month' }).click();
}

test('December’s statements are reviewed as they arrive, and its page stays', async ({ app }) => {
  const { main } = app;
  const region = (name: string | RegExp) => main.getByRole('region', { name });
  await turnTo(app, '2026-12-02');
  await importAll(app, '14m');
  await ask(app, 'plan:fill');
  const { debts, savingsMinor } = (await ask(app, 'plan:current')).state.inputs.household;
  await proceed(app, {
    emergencyFundMinor: savingsMinor,
    lifestyleMinor: 28_000_00,
    debts: [
      { ...debts[0], balanceMinor: 1_36_767_00, aprPercent: 43, minimumMinor: 6840_00 },
      { ...debts[1], name: 'Home loan', kind: 'home', balanceMinor: 48_00_000_00, aprPercent: 8.5 },
    ],
  });

  await turnTo(app, '2027-01-01');
  await importAll(app, 'dec');
  await showScreen(app, 'Assistant');
  await expect(app.conversation).toContainText('fell by ₹18,423');
  await app.choose('See it in Plan');
  await region('Your books differ from what you typed').waitFor();
  const found = await violationsInBothThemes(app, 'January');
  await main.getByRole('button', { name: /^Take it: Lifestyle/ }).click();
  await expect(region('Your books differ from what you typed')).toBeHidden();
  await main.getByRole('button', { name: 'See the review' }).click();
  await expect(region('December 2026 against the plan')).toContainText('Fell ₹18,423');
  await expect(region('SIPs')).toContainText('Still ran');
  expect([...found, ...(await violationsInBothThemes(app, 'December'))]).toEqual([]);
}, 180_000);

test('a move is paid once through Approve, and a month’s item is ticked off', async ({ app }) => {
  const { main } = app;
  const bank = await app.bank();
  const before = (await bank.state()).ledger.length;
  await ask(app, 'plan:start', { from: 'blank' });
  await proceed(app, {
    ...{ incomeMinor: 90_000_00, essentialsMinor: 35_000_00, lifestyleMinor: 11_000_00 },
    ...{ savingsMinor: 20_000_00, emergencyFundMinor: 4_00_000_00 },
    debts: [{ name: 'Car Loan', kind: 'vehicle', balanceMinor: 4_00_000_00, aprPercent: 18, minimumMinor: 14_000_00 }],
  });
  await showMonth(app);
  await main.getByRole('button', { name: /^Pay now/ }).waitFor();
  await main.getByRole('button', { name: /^Pay now/ }).click();
  expect(await app.approve()).toContain('Pay ₹20,000 to Car Loan');
  await expect(app.conversation).toContainText('That move is made');

  await showMonth(app);
  await expect(main.getByRole('region', { name: 'Once, from your savings' })).toContainText(
    /Paid to Car Loan.*Receipt₹20,000$/,
  );
  await main.getByRole('checkbox', { name: 'Extra payment to Car Loan is done' }).click();
  await expect(main.getByRole('region', { name: 'At the bank' })).toContainText('Ticked by you.Done₹30,000 of ₹30,000');
  await main.getByRole('button', { name: 'Do this month’s plan' }).click();
  await expect(app.conversation).toContainText('Nothing is left for the bank to do');
  expect((await bank.state()).ledger.slice(before)).toMatchObject([{ payee: 'Car Loan', amountMinor: 20_000_00 }]);
}, 120_000);
