import type { Locator } from '@playwright/test';
import { showScreen } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { violationsInBothThemes } from '../../fixtures/axe.ts';

test('a household of two earners is typed in by keyboard, up to its diagnosis', async ({ app }) => {
  const { main } = app;
  const { keyboard } = main;
  const page = main.locator('.plan-page:visible');
  const dialog = main.getByRole('dialog');
  const button = (name: string) => main.getByRole('button', { name, exact: true });
  const group = (name: string) => page.getByRole('group', { name, exact: true });
  const box = (name: string, within: Locator = page) => within.getByRole('textbox', { name, exact: true });
  const found: string[] = [];
  const check = async (screen: string) => found.push(...(await violationsInBothThemes(app, screen)));

  async function tabTo(target: Locator, key = 'Tab') {
    await target.waitFor();
    for (let presses = 0; presses < 100; presses += 1) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press(key);
    }
    throw new Error(`The keyboard does not reach ${String(target)}.`);
  }
  async function press(target: Locator, key?: string) {
    await tabTo(target, key);
    await keyboard.press('Enter');
  }
  async function type(target: Locator, text: string, key?: string) {
    await tabTo(target, key);
    await keyboard.press('ControlOrMeta+A');
    await keyboard.type(text);
    await keyboard.press('Enter');
  }
  /** A new row takes the cursor, over its stand-in name. */
  async function add(label: string, standIn: string, name: string) {
    await press(button(label));
    await expect(group(standIn).getByRole('textbox').first()).toBeFocused();
    await keyboard.type(name);
    await keyboard.press('Enter');
    return group(name);
  }

  await showScreen(app, 'Plan');
  await press(button('Start with a blank household'));
  await type(box('Name'), 'Asha');
  await type(box('Age'), '36');
  const ravi = await add('Add another earner', 'Partner', 'Ravi');
  const asha = group('Asha');
  await expect(box('Age', asha)).toHaveValue('36');
  await type(box('Take-home a month', asha), '1.5L', 'Shift+Tab');
  await press(asha.locator('summary'));
  await type(box('Gross salary a year', asha), '24 lakh');
  await type(box('Life cover', asha), '1 cr');
  await type(box('Own EPF a month', asha), '9,600');
  await type(box('Age', ravi), '12');
  await expect(ravi).toContainText('An age must be between 16 and 110.');
  await type(box('Age', ravi), '38');
  await type(box('Take-home a month', ravi), '90,000');
  await expect(box('Income')).toHaveValue('2,40,000');

  await type(box('Income'), '2L');
  await expect(page).toContainText('The pay above comes to ₹2,40,000 a month, but the income is ₹2,00,000.');
  await check('disagreeing');
  await press(button('Make the income ₹2,40,000'));
  await expect(box('Income')).toBeFocused();
  await type(box('Essentials'), '86,000');
  await type(box('Lifestyle'), '33,000');

  const card = await add('Add a debt', 'New debt', 'Card');
  await tabTo(card.getByLabel('Kind'));
  await keyboard.press('Home');
  await type(box('Balance', card), '1,36,767');
  await type(box('APR', card), '43');
  await type(box('Minimum each month', card), '7,000');
  await type(box('New purchases a month', card), '25,000');
  await type(box('Amount a month', await add('Add a SIP', 'New SIP', 'Index fund')), '40,000');
  const fees = await add('Add a yearly bill', 'New bill', 'School fees');
  await type(box('Amount a year', fees), '1L');
  await tabTo(fees.getByLabel('Due'));
  await keyboard.type('Apr');
  await type(box('Years left', fees), '11');
  await expect(fees.getByLabel('Due')).toHaveValue('4');
  await expect(page).toContainText('₹1,05,666 left each month');
  await expect(page).toContainText('₹40,000 of it already goes to SIPs.');
  await type(box('Savings'), '15L');
  await type(box('EPF, PPF and NPS'), '22L');
  await check('Household');
  await press(button('Continue'));

  await press(button('Child’s education'));
  await press(button('Retirement'));
  const education = group('Child’s education');
  await type(box('Target at today’s prices', education), '25L');
  await type(box('By when', education), 'June 2020');
  await expect(education).toContainText('or later.');
  const now = new Date();
  await type(box('By when', education), `${now.getMonth() + 1}/${now.getFullYear() + 10}`);
  await expect(box('Or time to go', education)).toHaveValue('120');
  await type(box('Its own inflation', education), '10');
  await expect(education).toContainText('₹64.8 lakh');
  await press(education.getByRole('button', { name: 'Assign money that you have' }));
  await type(box('What it is', dialog), 'Fixed deposit');
  await type(box('Amount', dialog), '16L');
  await expect(dialog).toContainText('Only ₹15,00,000 of your savings is left to assign.');
  await check('asset');
  await type(box('Amount', dialog), '3L');
  await expect(education).toContainText('₹3,00,000 Fixed deposit from savings');
  await type(box('Retirement age: Asha'), '58');
  await expect(group('Retirement')).toContainText(String(now.getFullYear() + 22));
  await check('Goals');
  await press(button('Continue'));

  await expect(page).toContainText('₹1,05,666');
  // Fifteen years of each one's pay, less their share of the ₹35,63,233 that is saved beyond the card.
  await expect(page.getByRole('region', { name: 'Life cover: Asha' })).toContainText('of ₹2.48 crore');
  await expect(page.getByRole('region', { name: 'Life cover: Ravi' })).toContainText('₹1.49 crore short');
  await check('Diagnosis');
  expect(found).toEqual([]);
}, 180_000);
