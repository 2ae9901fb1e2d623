import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { liveFiles } from '../../electron/store/folder.ts';
import { openStore } from '../../electron/store/open.ts';
import { complete } from '../fixtures/actions.ts';
import { answerFileDialogs, showScreen, typeNewPassphrase } from '../fixtures/screens.ts';
import { expect, PASSPHRASE, test } from '../fixtures/app.ts';
import { LONG } from '../fixtures/depth.ts';
import { filesIn, findInFiles } from '../fixtures/files.ts';

const BILL = 'Pay my Adani Power bill of 7351.29 rupees';
const PHONE = '9876501234';
const BACKUP_PASSPHRASE = 'a passphrase for the backup';
const NO_PASSPHRASE = { env: { FINPILOT_PASSPHRASE: undefined } };

const tasksIn = (app) => app.main.getByRole('tablist', { name: 'Tasks' }).getByRole('tab');

async function restore(app, passphrase) {
  await app.main.getByLabel('The backup’s passphrase').fill(passphrase);
  await app.main.getByRole('button', { name: 'Choose the file' }).click();
}

test('history outlives a restart behind its passphrase, and none of it can be read in the folder', async ({
  launch,
  home,
}) => {
  const first = await launch(NO_PASSPHRASE);
  await typeNewPassphrase(first, PASSPHRASE);
  await complete(first, BILL);
  await complete(first, `Update my phone number to ${PHONE}`);
  const cookies = await first.inMain(({ webContents }) => {
    const bankView = webContents.getAllWebContents().find((each) => each.getURL().startsWith('http'));
    return bankView.session.cookies.get({});
  });
  expect(cookies).not.toEqual([]);
  await first.close();

  const secrets = ['Adani', '7351.29', '7,351.29', '735129', PHONE, 'demo123', PASSPHRASE];
  const found = findInFiles(await filesIn(home), [...secrets, ...cookies.flatMap(({ name, value }) => [name, value])]);
  expect(found).toContain(`practice-bank/ledger.json: ${PHONE}`);
  expect(found.filter((hit) => !hit.startsWith('practice-bank/'))).toEqual([]);

  const stored = await filesIn(join(home, 'store'));
  const second = await launch(NO_PASSPHRASE);
  const passphrase = second.main.getByLabel('Passphrase', { exact: true });
  await passphrase.fill('not the passphrase');
  await passphrase.press('Enter');
  await expect(second.main.getByText('wrong passphrase')).toBeVisible();
  expect(await filesIn(join(home, 'store'))).toEqual(stored);

  await passphrase.fill(PASSPHRASE);
  await passphrase.press('Enter');
  await expect(second.conversation).toContainText(BILL);
  await showScreen(second, 'History');
  await expect(tasksIn(second)).toHaveText([/phone|mobile/i, /Adani Power/]);
  expect((await (await second.bank()).state()).ledger).toMatchObject([{ payee: 'Adani Power', amountMinor: 735129 }]);
}, 120_000);

test.runIf(LONG)(
  'a backup brings history back, over newer data or over a damaged file',
  async ({ launch, home, onTestFinished }) => {
    const elsewhere = await mkdtemp(join(tmpdir(), 'finpilot-backup-'));
    onTestFinished(() => rm(elsewhere, { recursive: true }));
    const backup = join(elsewhere, 'saved.finpilot-backup');

    const first = await launch();
    await complete(first, BILL);
    await answerFileDialogs(first, backup);
    await showScreen(first, 'Settings');
    await first.main.getByRole('button', { name: 'Back up' }).click();
    await typeNewPassphrase(first, BACKUP_PASSPHRASE);
    await expect(first.main.getByText('Backed up to')).toBeVisible();
    expect(findInFiles(await filesIn(elsewhere), ['Adani'])).toEqual([]);

    await first.main.getByRole('radio', { name: 'Dark' }).click();
    await first.main.getByRole('button', { name: 'Restore from a backup' }).click();
    await restore(first, 'not the passphrase');
    await expect(first.main.getByRole('dialog')).toContainText('Nothing was changed');
    await restore(first, BACKUP_PASSPHRASE);
    await expect(first.main.getByText('Restored from')).toBeVisible();
    await expect(first.main.getByRole('radio', { name: 'System' })).toBeChecked();
    await first.close();

    const { database } = liveFiles(home);
    const damaged = (await readFile(database)).fill(0, 100, 2000);
    await writeFile(database, damaged);
    const second = await launch();
    await expect(second.main.getByRole('alert')).toContainText('damaged');
    expect((await readFile(database)).equals(damaged)).toBe(true);

    await answerFileDialogs(second, backup);
    await second.main.getByRole('button', { name: 'Restore from a backup' }).click();
    await restore(second, BACKUP_PASSPHRASE);
    await expect(second.conversation).toContainText(BILL);
    await showScreen(second, 'History');
    await expect(tasksIn(second)).toHaveText([/Adani Power/]);

    const exported = join(elsewhere, 'history.csv');
    await answerFileDialogs(second, exported);
    await second.main.getByRole('button', { name: 'Export CSV' }).click();
    await expect(second.main.getByText('Exported.')).toBeVisible();
    expect(await readFile(exported, 'utf8')).toContain('7351.29');
  },
  120_000,
);

test.runIf(LONG)(
  'the passphrase of a released data folder is changed in Settings',
  async ({ launch, home }) => {
    await cp(join(import.meta.dirname, '../fixtures/released/store-8/home'), home, { recursive: true });
    const [old, next] = ['released store eight', 'a later passphrase'];
    const withOld = { env: { FINPILOT_PASSPHRASE: old } };
    const first = await launch(withOld);
    await showScreen(first, 'Settings');
    await first.main.getByRole('button', { name: 'Change passphrase' }).click();
    const dialog = first.main.getByRole('dialog');
    await expect(dialog).toContainText('FINPILOT_PASSPHRASE');
    await expect(dialog.getByLabel('Present passphrase')).toBeFocused();
    await dialog.getByLabel('Present passphrase').fill('a wrong guess');
    await typeNewPassphrase(first, next);
    await expect(dialog).toContainText('not your present passphrase');
    await dialog.getByLabel('Present passphrase').fill(old);
    await typeNewPassphrase(first, next);
    await expect(first.main.getByText('Your passphrase is changed. Earlier backups')).toBeVisible();
    await showScreen(first, 'Assistant');
    await first.say('hello again');
    await expect(first.conversation).toContainText('hello again');
    await first.close();

    const second = await launch(withOld);
    await expect(second.main.getByText('wrong passphrase')).toBeVisible();
    const passphrase = second.main.getByLabel('Passphrase', { exact: true });
    await passphrase.fill(next);
    await passphrase.press('Enter');
    await expect(second.conversation).toContainText('hello again');
    await second.close();
    using store = (await openStore({ folder: home, passphrase: next })).store;
    expect(store.audit.outsideTasks('practice', 0, 99).map(({ summary }) => summary)).toContain(
      'Changed the passphrase.',
    );
  },
  240_000,
);

test.runIf(LONG)(
  'a large file pays a bill, and once damaged is refused and left as it was',
  async ({ launch, home }) => {
    {
      using store = (await openStore({ folder: home, passphrase: PASSPHRASE })).store;
      store.transaction(() => {
        for (let count = 0; count < 1500; count++) {
          store.messages.add({ mode: 'real', role: 'user', text: 'x'.repeat(3500) });
        }
      });
    }
    const first = await launch();
    await complete(first, BILL);
    await first.close();

    const { database } = liveFiles(home);
    await writeFile(database, (await readFile(database)).fill(0, 3_000_000, 3_000_100));
    const stored = await filesIn(join(home, 'store'));
    const second = await launch();
    await expect(second.main.getByRole('alert')).toContainText('damaged');
    await second.close();
    expect(await filesIn(join(home, 'store'))).toEqual(stored);
  },
  240_000,
);
