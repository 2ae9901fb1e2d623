import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { DrivenApp } from '../../build/driver/app.ts';
import { startBank } from '../../build/driver/bank.ts';
import { answerFileDialogs, showScreen, typeNewPassphrase } from '../fixtures/screens.ts';
import { expect, PASSPHRASE, test } from '../fixtures/app.ts';
import { violationsInBothThemes } from '../fixtures/axe.ts';
import { LONG } from '../fixtures/depth.ts';
import { Scene } from '../fixtures/scene.ts';
import { Teacher } from '../fixtures/teacher.ts';

const STATEMENT = `Date,Narration,Withdrawal Amt.,Deposit Amt.,Closing Balance
01/04/2026,NEFT CR-ACME LTD-SALARY APR 2026,,"90,000.00","1,00,000.00"
14/04/2026,UPI-SWIGGY-swiggy@icici-410512345678,450.50,,"99,549.50"
`;

/** From the first screen to the bank's sign-in, and past it. */
async function connect(app: DrivenApp, url: string) {
  const { main } = app;
  await main.getByRole('button', { name: 'Connect my bank' }).click();
  await main.getByRole('button', { name: 'by its address' }).click();
  await main.getByLabel('Address of its net banking').fill(url);
  await main.getByRole('button', { name: 'Start the set-up' }).click();
  await expect(app.conversation).toContainText('Please sign in');
  await expect.poll(() => app.bankUrl()).toBe(url);
  await app.signIn();
}

test('from a fresh data folder, by the screen alone, to a balance at a new bank', async ({ launch }) => {
  await using bank = await startBank({ skin: 'plain' });
  const app = await launch({ env: { FINPILOT_PASSPHRASE: undefined } });
  await typeNewPassphrase(app, PASSPHRASE);
  await connect(app, bank.url);

  await expect(app.conversation).toContainText('Step 2 of 4');
  const balances = await app.conversation.getByRole('group', { name: 'Table' }).innerText();
  const [, shown] = /Salary[^₹]*(₹[\d,]+)/.exec(balances);
  await expect((await app.bankPage()).getByRole('row', { name: /Salary Account/ }).last()).toContainText(
    shown.slice(1),
  );
});

test.runIf(LONG)(
  'the whole set-up pays nothing, and Settings keeps what it found and runs it again',
  async ({ launch }) => {
    await using bank = await startBank({ skin: 'postback' });
    let app = await launch();
    await connect(app, bank.url);
    for (const answer of ['Yes, that is right', 'Fetch the history', 'Look for them'])
      await app.conversation.getByRole('button', { name: answer }).click({ timeout: 90_000 });
    const checks = () => app.main.getByRole('group', { name: 'What works at this bank' });
    const found = /balances Works.*transactions Works.*bills Found.*transfers Found/;
    await expect(checks()).toHaveText(found);
    expect(await violationsInBothThemes(app, 'set-up')).toEqual([]);
    expect(await bank.state()).toMatchObject({ ledger: [], commitRequests: 0 });
    expect(app.dialogsSeen).toBe(0);

    await app.close();
    app = await launch();
    await showScreen(app, 'Settings');
    await expect(checks()).toHaveText(found);
    await app.main.getByRole('button', { name: 'Run the set-up again' }).click();
    await expect(app.conversation.getByRole('button', { name: 'Go to the bank' })).toBeVisible();
  },
  180_000,
);

test.runIf(LONG)(
  'a page that is not found is shown, and the set-up goes on',
  async ({ launch }) => {
    await using bank = await startBank({ skin: 'plain', hindi: true });
    const app = await launch();
    await connect(app, bank.url);
    const scene = await Scene.begin(app, bank);
    const teacher = new Teacher(scene);
    await teacher.answer(/Step 2/, 'Yes, that is right');
    await teacher.answer(/Step 3/, 'Skip');
    await teacher.answer(/Step 4/, 'Look for them');
    await teacher.answer(/looking for the bill/, 'None of these');
    await teacher.answer(/could not find the bill/, 'Skip');
    await teacher.answer(/looking for the transfer/, 'Let me show you');
    await teacher.watched();
    await teacher.click('[href$=remit]');
    await teacher.select('select[name=benef]', /Priya/);
    await teacher.type('[name=txnamt]', '300');
    await teacher.point('main [type=submit]');
    await expect(app.main.getByRole('group', { name: 'What works at this bank' })).toHaveText(
      /transactions Skipped.*bills Does not work.*transfers Shown by you/,
    );
    expect([scene.dialogs, await scene.commitRequests()]).toEqual([0, 0]);

    await app.say('send 820 to Rahul Verma');
    expect(await app.reject()).toContain('Send ₹820 to Rahul Verma');
  },
  180_000,
);

test.runIf(LONG)(
  'with real books the practice bank folds away, answers nothing unasked, and opens for a task',
  async ({ app, home }) => {
    const { main } = app;
    const page = main.getByRole('button', { name: 'Bank home' });
    await writeFile(join(home, 'april.csv'), STATEMENT);
    await answerFileDialogs(app, join(home, 'april.csv'));
    await main.getByRole('button', { name: 'Import a statement' }).click();
    await main.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
    await main.getByRole('dialog').getByRole('button', { name: 'Done' }).click();
    await showScreen(app, 'Assistant');

    await app.say('What is my balance?');
    await expect(app.conversation).toContainText('₹99,549.50');
    await expect(page).toBeHidden();
    await expect(app.activity).toBeVisible();
    expect(await violationsInBothThemes(app, 'folded')).toEqual([]);

    await app.choose('Show the practice bank’s balance');
    await expect(app.conversation).toContainText('This is a practice bank, and not your own money.');
    await expect(page).toBeVisible();
    await app.say('How much did I spend in April 2026?');
    await expect(app.conversation).toContainText('You spent ₹450.50');
    await expect(page).toBeHidden();

    await main.getByRole('button', { name: 'Show the practice bank', exact: true }).click();
    await main.getByRole('button', { name: 'Fold the bank away' }).click();
    await expect(page).toBeHidden();

    await showScreen(app, 'Settings');
    await main.getByLabel('Bank address').fill('State Bank');
    await main.getByRole('button', { name: 'Add bank' }).click();
    // Which of the two depends on whether this runtime may open real banks.
    await expect(main.getByRole('heading', { name: /cannot open SBI|State Bank of India/ })).toBeVisible();
    expect(await violationsInBothThemes(app, 'connect')).toEqual([]);
  },
  180_000,
);
