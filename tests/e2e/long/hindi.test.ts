import { expect, PASSPHRASE, test } from '../../fixtures/app.ts';
import { violationsOn } from '../../fixtures/axe.ts';

const NO_PASSPHRASE = { env: { FINPILOT_PASSPHRASE: undefined } };

test('a bill is paid in Hindi at 200%, in the smallest window', async ({ app }) => {
  const { main } = app;
  await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1024, 700));
  await main.getByRole('button', { name: 'Settings' }).click();
  await main.getByRole('radio', { name: 'हिन्दी' }).click();
  await main.getByRole('radio', { name: '200%' }).click();
  await expect.poll(() => main.evaluate(() => innerWidth)).toBe(512);
  await main.getByRole('button', { name: 'सहायक' }).click();

  const box = main.getByRole('textbox', { name: 'संदेश' });
  await box.fill('Pay my Adani Power bill of 500 rupees');
  await box.press('Enter');
  const dialog = await app.approvalDialog('मंज़ूर करें');
  await expect(dialog.locator('html')).toHaveAttribute('lang', 'hi-IN');
  await expect(dialog.getByRole('main')).toContainText('Adani Power को ₹500 का भुगतान करें।');
  await expect(dialog.getByRole('main')).toContainText('पाँच सौ रुपये');
  expect(await dialog.evaluate(() => devicePixelRatio)).toBe(2);
  for (const name of ['मंज़ूर करें', 'अस्वीकार करें'])
    await expect(dialog.getByRole('button', { name })).toBeInViewport({ ratio: 1 });
  await app.approve('मंज़ूर करें');

  await expect(main.getByRole('article', { name: 'रसीद' })).toContainText('Adani Power का भुगतान हो गया');
  expect((await (await app.bank()).state()).ledger).toMatchObject([{ payee: 'Adani Power', amountMinor: 500_00 }]);
  const faces = await main.evaluate(() =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  expect(faces.join()).toContain('Devanagari');
  expect(await violationsOn(main)).toEqual([]);

  await main.getByRole('button', { name: 'बैंक', exact: true }).click();
  const slot = await main.locator('.bank-slot').boundingBox();
  const misplacement = async () => {
    const view = await app.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].contentView.children.at(-1).getBounds(),
    );
    return Math.max(...Object.entries(slot).map(([side, length]) => Math.abs(view[side] - 2 * length)));
  };
  await expect.poll(misplacement).toBeLessThanOrEqual(1);

  await app.inMain(({ Menu }) => {
    const view = Menu.getApplicationMenu().items.find(({ label }) => label === 'देखें (&V)');
    view.submenu.items.find(({ label }) => label === 'छोटा करें').click();
  });
  await main.getByRole('button', { name: 'सेटिंग्स' }).click();
  await expect(main.getByRole('radio', { name: '175%' })).toBeChecked();
});

test('Hindi that is chosen on the first screen is kept, and can be chosen to unlock', async ({ launch }) => {
  const first = await launch(NO_PASSPHRASE);
  let { main } = first;
  await main.getByRole('radio', { name: 'हिन्दी' }).click();
  await main.getByLabel('नया पासफ़्रेज़').fill(PASSPHRASE);
  await main.getByLabel('इसे दोबारा लिखें').fill(PASSPHRASE);
  await main.getByRole('button', { name: 'पासफ़्रेज़ तय करें' }).click();
  await main.getByRole('button', { name: 'सेटिंग्स' }).click();
  await expect(main.getByText('यह हिन्दी एक भाषा मॉडल ने लिखी है')).toBeVisible();

  await first.close();
  ({ main } = await launch(NO_PASSPHRASE));
  await main.getByRole('radio', { name: 'हिन्दी' }).click();
  await main.getByLabel('पासफ़्रेज़', { exact: true }).fill('not the passphrase');
  await main.getByRole('button', { name: 'अनलॉक करें' }).click();
  await expect(main.getByText('यह पासफ़्रेज़ गलत है।')).toBeVisible();
});
