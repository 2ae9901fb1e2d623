import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { answerFileDialogs, showScreen } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { violationsInBothThemes } from '../../fixtures/axe.ts';
import { detailedStatement, SCHEMES, TOTAL } from '../../fixtures/consolidated-statement.ts';

test('a locked statement of funds is imported and undone, and a broker’s file that does not add up is held back', async ({
  app,
  home,
}) => {
  const { main } = app;
  const dialog = main.getByRole('dialog');
  const button = (name) => dialog.getByRole('button', { name, exact: true });
  const choose = async (name, content) => {
    await writeFile(join(home, name), content);
    await answerFileDialogs(app, join(home, name));
    await main.locator('.money-tools').getByRole('button', { name: 'Import' }).click();
  };

  await showScreen(app, 'Money');
  await choose('funds.pdf', await detailedStatement(SCHEMES, { total: TOTAL, password: 'secret12' }));
  await dialog.getByLabel('The file’s password').fill('secret12');
  await button('Open').click();
  await expect(dialog).toContainText(/Value₹3,58,512\.04On 31 Mar 2026.*Holdings4All new/);
  expect(await violationsInBothThemes(app, 'funds')).toEqual([]);
  await button('Import').click();
  await expect(dialog).toContainText('4 holdings added. 10 transactions added.');
  await button('Undo').click();

  await choose('holdings.csv', 'Instrument,Qty.,Avg. cost,LTP,Cur. val\nACME,10,90,100,1100\n');
  await expect(dialog).toContainText('10 units of ACME at ₹100 make ₹1,000, but the file says ₹1,100.');
  await expect(button('Import')).toBeDisabled();
  await button('Import anyway').click();
  await expect(dialog).toContainText('Say where the file is from.');
  expect(await violationsInBothThemes(app, 'broker')).toEqual([]);
  await dialog.getByLabel('Broker or platform').fill('Zerodha');
  await button('Import anyway').click();
  await expect(dialog).toContainText('1 holding added.');
}, 120_000);
