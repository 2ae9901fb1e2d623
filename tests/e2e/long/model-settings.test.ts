import { showScreen } from '../../fixtures/screens.ts';
import { filesIn, findInFiles } from '../../fixtures/files.ts';
import { expect, test } from '../../fixtures/app.ts';
import { violationsOn } from '../../fixtures/axe.ts';
import { reply, startModelServer } from '../../fixtures/model-server.ts';

test('a model is set up and tested in Settings, which then shows its usage and what was sent', async ({
  app,
  home,
}) => {
  await using server = await startModelServer(() => ({ fruit: 'mango' }));
  const { main } = app;
  await showScreen(app, 'Settings');
  await main.getByRole('link', { name: 'Language model' }).click();
  await expect(main.getByRole('heading', { name: 'Language model' })).toBeFocused();

  const form = main.getByRole('form', { name: 'First choice' });
  await form.getByRole('combobox', { name: 'Service' }).selectOption('llama.cpp');
  await form.getByRole('textbox', { name: 'Address' }).fill(server.openaiUrl);
  await form.getByRole('button', { name: 'Add a key' }).click();
  const dialog = main.getByRole('dialog');
  await expect(dialog).toContainText('Nothing leaves this computer');
  await dialog.getByLabel('API key').fill(server.key);
  await dialog.getByLabel('API key').press('Enter');
  await expect(form).toContainText(`ends in ${server.key.slice(-4)}`);

  await form.getByRole('button', { name: 'List models' }).click();
  await form.getByRole('combobox', { name: 'On offer' }).selectOption('scripted');
  await form.getByRole('button', { name: 'Save model' }).click();
  await main.getByRole('form', { name: 'Backup' }).waitFor();
  await form.getByRole('button', { name: 'Test connection' }).click();
  await expect(form).toContainText('scripted answered');
  expect(server.received.at(-1).headers.authorization).toBe(`Bearer ${server.key}`);

  const usage = main.getByRole('table', { name: 'Usage this month' });
  await expect(usage.getByRole('cell')).toHaveText(['1', '1,000', '80', '$0.00']);
  await main.getByRole('list', { name: 'Model calls' }).getByRole('button').click();
  expect(await main.getByRole('group', { name: 'Text sent' }).textContent()).toBe(server.asked[0].input);
  await expect(main.getByRole('group', { name: 'Answer' })).toHaveText('{"fruit":"mango"}');
  await main.getByRole('button', { name: 'Prices', exact: true }).click();
  expect(await violationsOn(main)).toEqual([]);

  await app.close();
  const files = await filesIn(home);
  expect(String(files.get('logs/cost.log'))).toMatch(/"inputTokens":1000.*\n.*"endedBy":"closed"/);
  expect(findInFiles(files, [server.key])).toEqual([]);
});

test('a Gemini key chooses nothing, and a call with no price that a kill cuts off counts towards the cap', async ({
  launch,
}) => {
  await using server = await startModelServer(reply.silence);
  const env = { ...server.env.gemini, FINPILOT_MODEL: '' };
  const app = await launch({ env });
  await showScreen(app, 'Settings');
  const form = app.main.getByRole('form', { name: 'First choice' });
  await form.getByRole('combobox', { name: 'Service' }).selectOption('Gemini');
  await expect(app.main.getByText('Variables override')).toHaveCount(0);
  await form.getByRole('textbox', { name: 'Model' }).fill('gemini-9-unlisted');
  await expect(form).toContainText('cautious $10 in and $50 out');
  await form.getByRole('button', { name: 'Test connection' }).click();
  await expect.poll(() => server.asked.length).toBe(1);
  await app.kill();

  const again = await launch({ env });
  await showScreen(again, 'Settings');
  await expect(again.main.getByRole('table', { name: 'Usage this month' })).toContainText('$0.41');
  await expect(again.main.getByRole('list', { name: 'Model calls' })).toContainText(/counted as \$0\.41.*No answer/);
});
