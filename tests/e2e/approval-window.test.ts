import { PAY_BILL } from '../fixtures/actions.ts';
import { expect, test } from '../fixtures/app.ts';

const assistantOf = (app) => app.main.evaluate(async () => (await window.finpilot.invoke('app:state')).value.assistant);

const WAYS_OUT = {
  'a stray Enter': async (_app, dialog) => {
    await expect(dialog.getByRole('button', { name: 'Reject' })).toBeFocused();
    await dialog.keyboard.press('Enter');
  },
  Esc: (_app, dialog) => dialog.keyboard.press('Escape'),
  'closing the window': (app, dialog) => app.onWindow(dialog, (window) => window.close()),
  'a crash of its page': (app, dialog) =>
    app.onWindow(dialog, (window) => process.kill(window.webContents.getOSProcessId(), 'SIGKILL')),
};

test.for(Object.keys(WAYS_OUT))('%s cancels the task and pays nothing', async (way, { sharedApp: app }) => {
  const bank = await app.bank();
  const { commitRequests } = await bank.state();
  await app.say(PAY_BILL);
  const dialog = await app.approvalDialog();
  await expect.poll(async () => (await assistantOf(app)).current?.state).toBe('AWAITING_APPROVAL');
  const taskId = (await assistantOf(app)).current.id;

  // The window may be gone before Playwright has finished the action.
  await WAYS_OUT[way](app, dialog).catch((error) => expect(error.message).toContain('closed'));
  await expect.poll(() => dialog.isClosed()).toBe(true);

  const stateOfTask = () =>
    app.main.evaluate(
      async (taskId) => (await window.finpilot.invoke('history:task', { taskId })).value.task.state,
      taskId,
    );
  await expect.poll(stateOfTask).toBe('CANCELLED');
  expect(await bank.state()).toMatchObject({ commitRequests });
});

test('the dialog is a modal child of the main window, which gets the keyboard back', async ({ sharedApp: app }) => {
  const bank = await app.bank();
  const paid = (await bank.state()).ledger.length;
  await app.say(PAY_BILL);
  const facts = await app.onWindow(await app.approvalDialog(), (window) => ({
    modal: window.isModal(),
    visible: window.isVisible(),
    parent: window.getParentWindow().title,
    size: window.getContentSize(),
  }));
  expect(facts).toEqual({ modal: true, visible: true, parent: 'FinPilot', size: [440, 740] });

  expect(await app.approve()).toMatch(/₹500.*Adani Power/);
  await expect(app.conversation.getByRole('article', { name: 'Receipt' })).toBeVisible();
  expect((await bank.state()).ledger).toHaveLength(paid + 1);
  await expect
    .poll(() => app.inMain(({ webContents }) => webContents.getFocusedWebContents()?.getURL()))
    .toBe(app.main.url());
});
