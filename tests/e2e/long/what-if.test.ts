import { showScreen } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { violationsInBothThemes } from '../../fixtures/axe.ts';
import { ask } from '../../fixtures/bridge.ts';

test('the chat and the Plan screen give one answer to one what-if', async ({ app }) => {
  const { main } = app;
  const effects = main.locator('.effects:visible');
  for (const text of ['Try the wedding sample', 'Proceed', 'Can I afford a 12 lakh car next year?'])
    await ask(app, 'chat:send', { text });
  await expect(effects).toContainText('Wedding');
  const inChat = await effects.textContent();
  const found = await violationsInBothThemes(app, 'a what-if in the chat');

  await showScreen(app, 'Plan');
  await main.getByRole('tab', { name: 'Design' }).click();
  await main.getByRole('tab', { name: 'What if' }).click();
  await main.getByLabel('Price today').fill('a lot');
  await expect(main.getByRole('alert')).toContainText('Type an amount');
  for (const [label, text] of Object.entries({ 'What is it?': 'Car', 'Price today': '12L', 'Months from now': '12' }))
    await main.getByLabel(label).fill(text);
  await expect(effects).toHaveText(inChat ?? '');
  expect([...found, ...(await violationsInBothThemes(app, 'a what-if on the Plan screen'))]).toEqual([]);
});
