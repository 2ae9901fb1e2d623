import { showScreen } from '../../fixtures/screens.ts';
import { expect } from '../../fixtures/app.ts';
import { violationsOn } from '../../fixtures/axe.ts';
import { testOn } from '../../fixtures/scene.ts';

const test = testOn('modern');

test('a schedule that is due at once is read back with no dialog, and pays once when Approve is pressed', async ({
  scene,
}) => {
  const { app } = scene;
  await app.say(`Pay Adani Power 500 every day at ${new Date().toTimeString().slice(0, 5)}`);
  await scene.hears(/One is due now/);
  expect(await scene.task()).toBeUndefined();
  await app.choose('Prepare it now');
  await app.approvalDialog();
  expect(await scene.paid()).toEqual([]);
  await app.approve();
  await expect(app.conversation.getByRole('article', { name: 'Receipt' })).toBeVisible();

  await showScreen(app, 'Money');
  await app.main.getByRole('tab', { name: 'Schedules' }).click();
  await expect(app.main.getByRole('tabpanel')).toContainText(/Pay ₹500 to Adani Power.*Next: .*: done/);
  expect(await violationsOn(app.main)).toEqual([]);
  expect(await scene.paid()).toMatchObject([{ payee: 'Adani Power', amountMinor: 500_00 }]);
});
