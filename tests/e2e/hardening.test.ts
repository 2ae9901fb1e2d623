import { PAY_BILL, runToEnd } from '../fixtures/actions.ts';
import { showScreen } from '../fixtures/screens.ts';
import { expect, test } from '../fixtures/app.ts';

const invoke = (page, channel, payload) =>
  page.evaluate(([channel, payload]) => window.finpilot.invoke(channel, payload), [channel, payload]);
const globalsOf = (page) => page.evaluate(() => ['finpilot', 'require', 'process'].filter((name) => name in window));

test('no page has Node, and the bank’s has no bridge either', async ({ sharedApp: app }) => {
  expect(await globalsOf(app.main)).toEqual(['finpilot']);
  expect(await globalsOf(await app.bankPage())).toEqual([]);
  expect(await app.inMain(() => process.env.FINPILOT_PASSPHRASE)).toBeUndefined();
});

test('each window is answered only on its own channels', async ({ sharedApp: app }) => {
  await app.say(PAY_BILL);
  const dialog = await app.approvalDialog();
  await expect(dialog.getByRole('button', { name: 'Approve' })).toBeEnabled();

  const refused = { ok: false, message: 'This window may not do that.' };
  expect(await invoke(app.main, 'approval:answer', 'approve')).toEqual(refused);
  expect(await invoke(app.main, 'approval:prompt')).toEqual(refused);
  expect(await invoke(dialog, 'app:state')).toEqual(refused);
  expect((await invoke(app.main, 'store:restore', { passphrase: 'anything' })).message).toContain('middle of a task');

  await app.reject();
  await expect.poll(async () => (await invoke(app.main, 'app:state')).value.assistant.current).toBeNull();
  expect((await (await app.bank()).state()).ledger).toEqual([]);
});

test('a bad payload is refused and changes nothing', async ({ sharedApp: app }) => {
  const { settings } = (await invoke(app.main, 'app:state')).value;
  const limits = { ...settings.limits, goldMinor: -1 };
  expect((await invoke(app.main, 'settings:save', { ...settings, limits })).message).toContain('A limit must be');
  expect((await invoke(app.main, 'chat:send', { text: 5 })).ok).toBe(false);
  expect((await invoke(app.main, 'store:try')).ok).toBe(false);
  expect((await invoke(app.main, 'app:state')).value).toMatchObject({ settings, store: { protectedBy: 'passphrase' } });
});

test('the interface runs no inline script and cannot reach the network', async ({ sharedApp: app, bank }) => {
  const violated = await app.main.evaluate(async (url) => {
    const violation = (act) =>
      new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective), {
          once: true,
        });
        act();
      });
    return [
      await violation(() => document.head.append(Object.assign(document.createElement('script'), { text: '1' }))),
      await violation(() => fetch(url).catch(() => undefined)),
    ];
  }, bank.url);
  expect(violated).toEqual(['script-src-elem', 'connect-src']);
});

test('the interface gets no pop-up, no permission and no other page', async ({ sharedApp: app, bank }) => {
  expect(await app.main.evaluate((url) => window.open(url), bank.url)).toBeNull();
  expect(await app.main.evaluate(() => Notification.requestPermission())).toBe('denied');

  const prevented = await app.inMain(({ BrowserWindow }, url) => {
    const contents = BrowserWindow.getAllWindows()[0].webContents;
    void contents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    return new Promise((resolve) => contents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)));
  }, bank.url);
  expect(prevented).toBe(true);
  // Playwright would go on waiting for the navigation that never came.
  await app.main.reload();
  await expect(app.main.getByRole('textbox', { name: 'Message' })).toBeVisible();
});

test('zooming keeps the bank view over its place in the page', async ({ sharedApp: app }) => {
  const choose = (label) =>
    app.inMain(({ Menu }, label) => {
      const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items);
      items.find((item) => item.label === label).click();
    }, label);
  const offset = async (zoom) => {
    const slot = await app.main.locator('.bank-slot').evaluate((slot) => slot.getBoundingClientRect().toJSON());
    const view = await app.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].contentView.children.at(-1).getBounds(),
    );
    return Math.max(...Object.keys(view).map((side) => Math.abs(view[side] - slot[side] * zoom)));
  };
  await choose('Zoom In');
  await expect.poll(() => offset(1.1)).toBeLessThan(1.5);
  await choose('Actual Size');
  await expect.poll(() => offset(1)).toBeLessThan(1.5);
});

test('a second launch hands its --site to the first and ends', async ({ sharedApp: app, display, bank }) => {
  const home = (await invoke(app.main, 'app:state')).value.store.folder;
  const builtIn = await app.bankUrl();
  const { status, stderr } = await runToEnd({ home, display, args: ['--site', bank.url] });
  expect(stderr).toContain('already running');
  expect(status).toBe(0);
  await expect.poll(() => app.bankUrl()).toBe(bank.url);
  await expect(app.activity).toContainText(`Added the bank ${bank.url}`);

  await showScreen(app, 'Settings');
  await app.main.getByRole('button', { name: 'Remove' }).click();
  await app.main.getByRole('button', { name: 'Remove bank' }).click();
  await expect.poll(() => app.bankUrl()).toBe(builtIn);
  await showScreen(app, 'Assistant');
});
