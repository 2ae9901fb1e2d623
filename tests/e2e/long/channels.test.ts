import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { repositoryRoot } from '../../../build/paths.ts';
import { PAY_BILL } from '../../fixtures/actions.ts';
import { showScreen } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { violationsOn } from '../../fixtures/axe.ts';
import { filesIn, findInFiles } from '../../fixtures/files.ts';
import { ACCOUNT, freePort, startWhatsAppStandIn, textMessage } from '../../fixtures/whatsapp.ts';

test('`finpilot do` and WhatsApp ask, and only the desktop decides', async ({ launch, home }) => {
  const webhookPort = await freePort();
  using meta = await startWhatsAppStandIn(webhookPort);
  const app = await launch({ env: { FINPILOT_WHATSAPP_URL: meta.url } });
  const { main } = app;
  const ledger = async () => (await (await app.bank()).state()).ledger;
  const turnOn = async (name: string, field: string, port: number) => {
    const section = main.getByRole('region', { name });
    await section.getByLabel(field).fill(String(port));
    await section.getByLabel(field).press('Enter');
    await expect(section).toContainText('Saved');
    await section.getByRole('switch').click();
    await expect(section).toContainText(`Listening on 127.0.0.1:${port}`);
  };

  await app.bankPage();
  await showScreen(app, 'Settings');
  await turnOn('Local API', 'API port', await freePort());
  await main.getByRole('button', { name: 'Add details' }).click();
  const labels = ['Phone number ID', 'Access token', 'App secret', 'Verify token'];
  for (const [at, value] of Object.values(ACCOUNT).entries()) await main.getByLabel(labels[at] ?? '').fill(value);
  await main.getByRole('button', { name: 'Save details' }).click();
  await turnOn('WhatsApp', 'Webhook port', webhookPort);
  await main.getByRole('button', { name: 'Pair a phone' }).click();
  const code = await main.getByText(/^\d{4} \d{4}$/).innerText();
  expect(await violationsOn(main)).toEqual([]);
  await meta.deliver(textMessage(code));
  await expect(main.getByRole('region', { name: 'WhatsApp' })).toContainText('Paired with');
  await showScreen(app, 'Assistant');

  const env = { ...process.env, FINPILOT_HOME: home };
  const command = spawn(process.execPath, ['electron/channels/cli.ts', 'do', PAY_BILL], { cwd: repositoryRoot, env });
  const ended = once(command, 'close');
  let printed = '';
  for (const stream of [command.stdout, command.stderr]) stream.on('data', (chunk) => (printed += chunk));
  await expect.poll(() => printed).toContain('approve on your desktop');
  expect(await ledger()).toEqual([]);
  expect(await app.approve()).toContain('through the local API');
  expect(await ended).toEqual([0, null]);
  const paid = await ledger();
  expect(paid).toMatchObject([{ payee: 'Adani Power', amountMinor: 50_000 }]);
  expect(printed).toContain(`Reference: ${paid[0]?.ref}`);

  await meta.deliver(textMessage('Pay my Adani Power bill of 700 rupees'));
  await expect.poll(() => meta.replies().at(-1)).toContain('approve on your desktop');
  expect(await app.reject()).toContain('through WhatsApp');
  await expect.poll(() => meta.replies().at(-1)).toContain('You rejected it');
  expect(await ledger()).toEqual(paid);
  await expect(app.conversation).toContainText(/From the local API.*From WhatsApp/s);

  const { token } = JSON.parse(String((await filesIn(home)).get('api.json')));
  await app.close();
  expect(findInFiles(await filesIn(home), [token, ACCOUNT.accessToken, ACCOUNT.appSecret])).toEqual([]);
});
