import { PAY_BILL } from '../fixtures/actions.ts';
import { showScreen, typeNewPassphrase } from '../fixtures/screens.ts';
import { expect, PASSPHRASE, test } from '../fixtures/app.ts';
import { isDark, violationsInBothThemes } from '../fixtures/axe.ts';

test('axe finds no fault on any screen, in either theme', async ({ launch }) => {
  const app = await launch({ env: { FINPILOT_PASSPHRASE: undefined } });
  const { main } = app;
  const found = [];
  const check = async (screen, page = main) => {
    found.push(...(await violationsInBothThemes(app, screen, page)));
  };

  await main.getByRole('button', { name: 'Just try it' }).waitFor();
  await check('first run');
  await typeNewPassphrase(app, PASSPHRASE);
  await main.getByRole('textbox', { name: 'Message' }).waitFor();
  await check('empty Assistant');
  await showScreen(app, 'History');
  await main.getByText('No payments yet').waitFor();
  await check('empty History');

  await showScreen(app, 'Assistant');
  await app.say(PAY_BILL);
  const dialog = await app.approvalDialog();
  await expect(dialog.getByRole('button', { name: 'Approve' })).toBeEnabled();
  await check('approval', dialog);
  await app.approve();
  await main.getByRole('article', { name: 'Receipt' }).waitFor();
  await main.getByRole('button', { name: 'Activity' }).click();
  await check('Assistant with a receipt');
  await showScreen(app, 'History');
  await main.getByRole('tabpanel').getByRole('article', { name: 'Receipt' }).waitFor();
  await check('History');

  await showScreen(app, 'Settings');
  await check('Settings');
  for (const name of ['Light', 'Dark']) {
    await main.getByRole('radio', { name }).click();
    await expect.poll(() => isDark(main)).toBe(name === 'Dark');
  }
  await main.getByRole('button', { name: 'Back up' }).click();
  await check('backup dialog');

  expect(found).toEqual([]);
}, 120_000);
