import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { answerFileDialogs, showScreen } from '../../fixtures/screens.ts';
import { expect, PASSPHRASE, test } from '../../fixtures/app.ts';
import { ask, whenReady } from '../../fixtures/bridge.ts';
import { filesIn } from '../../fixtures/files.ts';

test('closed to the tray it still pays with approval, then locks, exports and erases', async ({ launch, home }) => {
  const app = await launch({ env: { XDG_CONFIG_HOME: join(home, 'config') } });
  await whenReady(app);
  await writeFile(join(home, 'notes.txt'), 'not FinPilot’s');
  const shown = () => app.onWindow(app.main, (each) => each.isVisible());
  const bank = await app.bank();
  const button = (name: string) => app.main.getByRole('button', { name, exact: true });

  await showScreen(app, 'Settings');
  if (process.platform === 'linux') {
    await app.main.getByRole('switch', { name: 'Start when I log in' }).click();
    await expect(app.main.getByRole('switch', { name: 'Start when I log in' })).toBeChecked();
  }
  await app.onWindow(app.main, (each) => each.close());
  await expect.poll(shown).toBe(false);

  await ask(app, 'chat:send', { text: 'Pay my Adani Power bill of 500 rupees' });
  await app.approvalDialog();
  expect(await shown()).toBe(true);
  await expect(app.conversation).toBeVisible();
  await expect(ask(app, 'desktop:lock')).rejects.toThrow('cannot lock in the middle');
  await expect(ask(app, 'store:erase', { confirmation: 'ERASE' })).rejects.toThrow('cannot erase');
  await app.approve();
  await expect.poll(async () => (await ask(app, 'history:search', {})).tasks[0].state).toBe('COMPLETED');
  expect((await bank.state()).ledger).toMatchObject([{ payee: 'Adani Power', amountMinor: 50_000 }]);

  await app.inMain(({ webContents }) => {
    globalThis.bankSession = webContents.getAllWebContents().find((each) => each.getURL().startsWith('http')).session;
  });
  const cookies = () => app.inMain(async () => (await globalThis.bankSession.cookies.get({})).length);
  expect(await cookies()).toBeGreaterThan(0);
  await ask(app, 'plan:start', { from: 'blank' });
  await app.main.getByRole('textbox', { name: 'Message' }).fill('Pay my Airtel');
  await showScreen(app, 'Plan');
  const age = app.main.getByRole('textbox', { name: 'Age', exact: true });
  await age.fill('thirty');
  const passphrase = app.main.getByLabel('Passphrase', { exact: true });
  // The bank may still be tidying up, and the answer is lost with the page that asked.
  await expect(async () => {
    await ask(app, 'desktop:lock').catch(() => undefined);
    await expect(passphrase).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expect.poll(cookies).toBe(0);
  await expect(ask(app, 'history:search', {})).rejects.toThrow('not open');
  expect(await ask(app, 'desktop:hand-back')).toBeNull();

  await passphrase.fill(PASSPHRASE);
  await button('Unlock').click();
  await expect(age).toHaveValue('thirty');
  await showScreen(app, 'Assistant');
  await expect(app.main.getByRole('textbox', { name: 'Message' })).toHaveValue('Pay my Airtel');

  await showScreen(app, 'Settings');
  await answerFileDialogs(app, join(home, 'all.zip'));
  await button('Export all data').click();
  await button('Choose where to save…').click();
  await expect(app.main.getByText('Exported to')).toBeVisible();
  expect(strFromU8(unzipSync(await readFile(join(home, 'all.zip')))['csv/tasks.csv'])).toContain('Adani Power');

  await button('Erase all data').click();
  await button('Erase everything').click();
  await expect(app.main.getByText('Nothing was erased')).toBeVisible();
  await app.main.getByLabel('Type ERASE to confirm').fill('ERASE');
  await button('Erase everything').click();
  await expect(app.main.getByRole('heading', { name: 'Welcome to FinPilot' })).toBeVisible();
  const left = [...(await filesIn(home)).keys()].filter((name) => !/^(electron|config)\//.test(name));
  expect(left.sort()).toEqual(['all.zip', 'notes.txt']);
  if (process.platform === 'linux') expect(await readdir(join(home, 'config', 'autostart'))).toEqual([]);
});
