import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { repositoryRoot } from '../../../build/paths.ts';
import { lastDayOf, localDate, monthAfter } from '../../../shared/dates.ts';
import { showScreen } from '../../fixtures/screens.ts';
import { expect } from '../../fixtures/app.ts';
import { ask, saveDownloadsIn } from '../../fixtures/bridge.ts';
import { Scene, testOn } from '../../fixtures/scene.ts';
import { Teacher } from '../../fixtures/teacher.ts';
import { freePort } from '../../fixtures/whatsapp.ts';

const test = testOn('plain');
const AT_REST = ['COMPLETED', 'CANCELLED', 'FAILED', 'UNCONFIRMED'];

function monthBefore(months: number) {
  const month = monthAfter(localDate(new Date()), -months).slice(0, 7);
  return { from: `${month}-01`, to: lastDayOf(month) };
}

test('a schedule starts a taught errand, with the period of its own words', async ({ scene, stage }) => {
  const { app, bank } = scene;
  const downloads = join(stage.home, 'downloads');
  await mkdir(downloads, { recursive: true });
  await saveDownloadsIn(app, downloads);
  const teacher = new Teacher(scene);
  await app.say('Let me show you how to download a statement');
  await teacher.watched();
  await teacher.click('[href$=services]');
  await teacher.click('[href$=download]');
  for (const [end, date] of Object.entries(monthBefore(2)))
    await teacher.type(`[name=${end}dt]`, date.split('-').reverse().join('/'));
  await teacher.point('main [type=submit]');
  expect((await scene.ends()).state).toBe('COMPLETED');

  const scheduled = await Scene.begin(app, bank);
  await app.say(`Get last month's statement every day at ${new Date().toTimeString().slice(0, 5)}`);
  await app.choose('Prepare it now');
  await app.approve();
  expect(await scheduled.ends(AT_REST)).toMatchObject({
    state: 'COMPLETED',
    command: expect.stringMatching(/^Schedule/),
  });
  expect((await bank.state()).statementDownloads).toMatchObject([monthBefore(1)]);

  await showScreen(app, 'Money');
  await app.main.getByRole('tab', { name: 'Schedules' }).click();
  await expect(app.main.getByRole('tabpanel')).toContainText(/Get last month's statement.*Next: .*: done/);
  await app.main.getByRole('button', { name: "Edit: Get last month's statement" }).click();
  const dialog = app.main.getByRole('dialog', { name: 'Edit the schedule' });
  await dialog.getByRole('textbox', { name: 'Errand' }).fill("Download this month's statement");
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(app.main.getByRole('tabpanel')).toContainText("Download this month's statement");
  await showScreen(app, 'Assistant');
});

test('the API starts a taught errand by a paraphrase, and the desktop approves', async ({ scene, stage }) => {
  const { app, bank } = scene;
  const teacher = new Teacher(scene);
  await app.say('Let me show you how to order a cheque book of 25 leaves');
  await teacher.watched();
  await teacher.click('[href$=services]');
  await teacher.click('[href$=chequebook]');
  await teacher.select('select[name=lvs]', /^\s*100/);
  await teacher.select('select[name=lvs]', /^\s*25/);
  await teacher.click('[value=Next]');
  await teacher.point('[value=Confirm]');
  expect((await scene.ends()).state).toBe('COMPLETED');

  await ask(app, 'channels:configure', { via: 'api', on: true, port: await freePort() });
  const command = spawn(process.execPath, ['electron/channels/cli.ts', 'do', 'I need 50 cheque leaves'], {
    cwd: repositoryRoot,
    env: { ...process.env, FINPILOT_HOME: stage.home },
    stdio: 'ignore',
  });
  const ended = once(command, 'close');
  await app.approvalDialog();
  expect((await bank.state()).chequeBooks).toEqual([]);
  expect(await app.approve()).toMatch(/(?=.*50 leaves)(?=.*through the local API)/s);
  await ended;
  expect((await bank.state()).chequeBooks).toMatchObject([{ leaves: 50 }]);
});
