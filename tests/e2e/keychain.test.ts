import { repositoryRoot } from '../../build/paths.ts';
import { run } from '../../build/programs.ts';
import { liveFiles } from '../../electron/store/folder.ts';
import { entryName } from '../../electron/store/encryption/keychain.ts';
import { readKeyFile } from '../../electron/store/encryption/keys.ts';
import { PAY_BILL } from '../fixtures/actions.ts';
import { showScreen } from '../fixtures/screens.ts';
import { expect, test } from '../fixtures/app.ts';
import { startDesktopServices } from '../fixtures/desktop-services.ts';
import { filesIn, findInFiles } from '../fixtures/files.ts';

test('a real keyring holds the key and a saved sign-in, and a notification leads to the dialog', async ({
  launch,
  home,
  display,
  bank,
  onTestFinished,
}) => {
  const desktop = await startDesktopServices(display);
  onTestFinished(() => desktop[Symbol.asyncDispose]());
  const env = { ...desktop.env, FINPILOT_PASSPHRASE: undefined };
  const secret = (entry) => {
    const name = entryName(readKeyFile(liveFiles(home).keyFile).storeId, entry);
    const script = `require('keytar').getPassword('FinPilot', process.argv[1]).then((s) => process.stdout.write(s ?? ''))`;
    return run(process.execPath, ['-e', script, name], { env: desktop.env, cwd: repositoryRoot });
  };
  const dunst = (method, ...args) => {
    const daemon = ['--dest=org.freedesktop.Notifications', '/org/freedesktop/Notifications'];
    return run('dbus-send', ['--print-reply', ...daemon, method, ...args], { env: desktop.env });
  };
  const notificationsOnShow = async () => {
    const property = ['string:org.dunstproject.cmd0', 'string:displayedLength'];
    return Number(/uint32 (\d+)/.exec(await dunst('org.freedesktop.DBus.Properties.Get', ...property))[1]);
  };

  const first = await launch({ env, args: ['--site', bank.url] });
  await showScreen(first, 'Settings');
  await expect(first.main.getByText('the key in this computer’s keychain')).toBeVisible();
  await first.main.getByRole('button', { name: 'Save sign-in' }).click();
  await first.main.getByLabel('Username').fill('demo');
  await first.main.getByLabel('Password').fill('demo123');
  await first.main.getByRole('button', { name: 'Save to keychain' }).click();
  await expect(first.main.getByRole('button', { name: 'Forget sign-in' })).toBeVisible();
  await first.close();

  const key = await secret('key');
  expect(key.length).toBeGreaterThanOrEqual(43);
  expect(await secret('sign-ins')).toContain('demo123');
  expect(findInFiles(await filesIn(home), [key, 'demo123'])).toEqual([]);
  expect((await bank.state()).signInAttempts).toBe(0);

  // No --site and no passphrase: the bank is remembered, and both secrets come from the keyring.
  const second = await launch({ env });
  await expect((await second.bankPage()).getByRole('table', { name: 'Accounts' })).toBeVisible();
  expect(await second.bankUrl()).toBe(bank.url);
  expect((await bank.state()).signInAttempts).toBe(1);

  // Only Linux has a notification service that a test can question.
  if (process.platform !== 'linux') return;

  const focusedTitle = () => second.inMain(({ BrowserWindow }) => BrowserWindow.getFocusedWindow()?.title);
  const leaveTheApp = async () => {
    await second.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().forEach((each) => each.blur()));
    await expect.poll(focusedTitle).toBeUndefined();
  };
  const askWhileAway = async () => {
    await leaveTheApp();
    await second.say(PAY_BILL);
    await second.approvalDialog();
    await expect.poll(notificationsOnShow).toBe(1);
  };

  await askWhileAway();
  await second.reject();
  await expect.poll(notificationsOnShow).toBe(0);
  const history = await dunst('org.dunstproject.cmd0.NotificationListHistory');
  expect(history).toContain('waiting for your approval');
  expect(history).not.toMatch(/Adani|₹/);

  await expect(second.main.getByRole('button', { name: 'Stop' })).toBeDisabled();
  await askWhileAway();
  await leaveTheApp();
  await dunst('org.dunstproject.cmd0.NotificationAction', 'uint32:0');
  await expect.poll(focusedTitle).toMatch(/^Approval needed/);
  expect((await bank.state()).ledger).toEqual([]);
}, 120_000);
