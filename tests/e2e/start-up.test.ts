import { complete, PAY_BILL, runToEnd } from '../fixtures/actions.ts';
import { showScreen } from '../fixtures/screens.ts';
import { expect, test } from '../fixtures/app.ts';
import { filesIn, findInFiles } from '../fixtures/files.ts';
import { LONG } from '../fixtures/depth.ts';

const answers = (bank) =>
  bank.state().then(
    () => true,
    () => false,
  );

test('a bad --site is named on standard error, with exit status 2', async ({ home, display }) => {
  const { status, stderr } = await runToEnd({ home, display, args: ['--site', 'http://bank.invalid'] });
  expect(stderr).toContain('--site: A bank’s address must start with https://');
  expect(status).toBe(2);
});

test('with no keychain, "Just try it" pays a bill and keeps nothing', async ({ launch, home }) => {
  const app = await launch({ env: { FINPILOT_PASSPHRASE: undefined } });
  await app.main.getByRole('button', { name: 'Just try it' }).click();
  await expect(app.main.getByText('nothing is kept')).toBeVisible();

  await complete(app, PAY_BILL);
  expect((await (await app.bank()).state()).ledger).toHaveLength(1);

  await showScreen(app, 'Settings');
  await app.main.getByLabel('Bank address').fill('https://bank.invalid');
  await app.main.getByRole('button', { name: 'Add bank' }).click();
  await expect(app.main.getByLabel('Bank address')).toHaveAccessibleDescription(/practice banks only/);

  // A run that keeps nothing has nothing to wait for in the tray.
  const ended = app.electron.waitForEvent('close');
  await app.onWindow(app.main, (window) => window.close());
  await ended;
  const files = await filesIn(home);
  expect([...files.keys()].filter((name) => !name.startsWith('electron/'))).toEqual([]);
  expect(findInFiles(files, ['Adani Power'])).toEqual([]);
});

test('with no sandbox a real --site gives way to the practice bank, and says why', async ({ launch }) => {
  const app = await launch({ args: ['--no-sandbox', '--site=https://bank.invalid'] });
  await expect(app.conversation).toContainText(/I did not open bank\.invalid\..*practice banks only/);
  expect(await app.bankUrl()).toMatch(/^http:\/\/127\.0\.0\.1:/);
});

test.runIf(LONG)(
  'the practice bank and the window come back after a crash, and the bank ends with a killed app',
  async ({ app }) => {
    await complete(app, PAY_BILL);
    const bank = await app.bank();
    const bankPid = () =>
      app.inMain(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Practice bank')?.pid);

    const first = await bankPid();
    process.kill(first, 'SIGKILL');
    await expect.poll(async () => ![first, undefined].includes(await bankPid()) && answers(bank)).toBe(true);
    expect((await bank.state()).ledger).toHaveLength(1);

    // Playwright cannot use a page again once it has crashed, so the new one is read from the main process.
    await app.inMain(({ BrowserWindow }) => {
      const contents = BrowserWindow.getAllWindows()[0].webContents;
      process.kill(contents.getOSProcessId(), 'SIGKILL');
      return new Promise((resolve) => contents.once('did-finish-load', () => resolve(undefined)));
    });
    const shown = () =>
      app.inMain(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
      );
    await expect.poll(shown).toContain(PAY_BILL);

    process.kill(await app.inMain(() => process.pid), 'SIGKILL');
    await expect.poll(() => answers(bank)).toBe(false);
    await expect.poll(() => app.running).toBe(false);
  },
);
