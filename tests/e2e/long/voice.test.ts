import { once } from 'node:events';
import { mkdir, readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { PAY_BILL } from '../../fixtures/actions.ts';
import { expect, test } from '../../fixtures/app.ts';
import { violationsOn } from '../../fixtures/axe.ts';

const ask = (page, wanted) =>
  page.evaluate(
    (wanted) =>
      navigator.mediaDevices.getUserMedia(wanted).then(
        (stream) => stream.getTracks().map((track) => (track.stop(), track.kind)),
        ({ name }) => name,
      ),
    wanted,
  );

test('voice says what went wrong, and only the main window has the microphone', async ({ launch, home }) => {
  let downloads = 0;
  await using hub = createServer((_request, response) => {
    downloads++;
    response.writeHead(403).end();
  }).listen(0, '127.0.0.1');
  await once(hub, 'listening');
  const app = await launch({
    env: { HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}` },
    // With no file to play, the microphone is silent.
    args: ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${join(home, 'none.wav')}`],
  });
  const { main } = app;
  const microphone = main.getByRole('button', { name: 'Microphone', exact: true });
  const alert = main.getByRole('alert');

  await microphone.click();
  const download = main.getByRole('button', { name: 'Download 968 MB' });
  await download.waitFor();
  expect([downloads, await violationsOn(main)]).toEqual([0, []]);
  await download.click();
  await expect(alert).toContainText('refused the download (error 403)');
  expect(await readdir(join(home, 'speech'))).toEqual([]);

  await app.inMain(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ filePaths: [folder] });
  }, home);
  await main.getByRole('button', { name: 'Use a folder…' }).click();
  await expect(alert).toContainText('holds no Whisper model');

  // Silence never reaches the model, so an empty folder will do for one. The next failure has the app look again.

  await mkdir(join(home, 'speech', 'small'));
  await main.getByRole('button', { name: 'Use a folder…' }).click();
  await main.getByText('Voice is ready').waitFor();
  for (const key of ['Control', 'm']) await main.keyboard.down(key);
  await main.getByRole('meter', { name: 'Microphone level' }).waitFor();
  await expect(microphone).toHaveAttribute('aria-pressed', 'true');
  for (const key of ['m', 'Control']) await main.keyboard.up(key);
  await expect(alert).toContainText('I heard nothing');
  await expect(main.getByRole('textbox', { name: 'Message' })).toHaveValue('');

  expect(await ask(main, { audio: true })).toEqual(['audio']);
  expect(await ask(main, { audio: true, video: true })).toBe('NotAllowedError');
  await (await app.bankPage()).getByRole('link', { name: 'Pay bills' }).waitFor();
  expect(await ask(await app.bankPage(), { audio: true })).toBe('NotAllowedError');
  await app.say(PAY_BILL);
  expect(await ask(await app.approvalDialog(), { audio: true })).toBe('NotAllowedError');
  await app.reject();

  // As the system's privacy settings would.
  await app.inMain(({ session }) =>
    session.fromPartition('interface').setPermissionRequestHandler((_contents, _permission, grant) => grant(false)),
  );
  await microphone.click();
  await expect(alert).toContainText('not allowed to use the microphone');
  await main.evaluate(() => void (navigator.mediaDevices.enumerateDevices = async () => []));
  await microphone.click();
  await expect(alert).toContainText('No microphone was found');
});
