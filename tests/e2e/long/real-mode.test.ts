import { readFile } from 'node:fs/promises';
import { startBank } from '../../../build/driver/bank.ts';
import { showScreen } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { ask, whenReady } from '../../fixtures/bridge.ts';
import { hasSandbox, stageRealMode } from '../../fixtures/real-mode.ts';
import { Scene } from '../../fixtures/scene.ts';

test.runIf(await hasSandbox())(
  'a real bank, over HTTPS and in the sandbox: read-only, then a payment, then a sync into the real books',
  async ({ home, launch }) => {
    await using bank = await startBank({ skin: 'plain' });
    await using stage = await stageRealMode(home, bank.url);
    const app = await launch(stage.launch);
    await whenReady(app);
    const state = () => ask(app, 'app:state');
    const step = async (command: string) => {
      const scene = await Scene.begin(app, bank);
      await app.say(command);
      return scene;
    };
    const addAndOpen = async (address: string, name: string) => {
      await showScreen(app, 'Settings');
      await app.main.getByLabel('Bank address').fill(address);
      await app.main.getByLabel('Name (optional)').fill(name);
      await app.main.getByRole('button', { name: 'Add bank' }).click();
      await app.main.getByRole('listitem').filter({ hasText: address }).getByRole('button', { name: 'Open' }).click();
    };

    await addAndOpen(stage.impostor('netbanking'), 'Impostor');
    await expect(app.main.getByText('certificate could not be trusted')).toBeVisible();
    await ask(app, 'sites:remove', { siteId: stage.impostor('netbanking') });
    await addAndOpen(stage.origin('www'), 'Sample');
    await expect.poll(async () => (await state()).bank).toMatchObject({ status: 'ready', origin: stage.origin('www') });

    // The public site opens net banking in a pop-up, on another host of its own domain.
    let scene = await step('What is my balance?');
    await scene.asked(/sign in/);
    await app.signIn();
    expect(await scene.ends()).toMatchObject({ state: 'COMPLETED', mode: 'real' });
    expect((await state()).bank).toMatchObject({ origin: stage.origin('netbanking'), blockedOrigin: null });

    const renderer = await app.inMain(({ webContents }) =>
      webContents
        .getAllWebContents()
        .find((contents) => contents.getURL().startsWith('https://netbanking.'))
        .getOSProcessId(),
    );
    const status = await readFile(`/proc/${renderer}/status`, 'utf8');
    expect(status).toMatch(/^Uid:\s+[1-9]/m);
    expect(status).toMatch(/^Seccomp:\s+2/m);
    expect(status).toMatch(/^NSpid:\s+\d+\s+\d+/m);

    scene = await step('Set up this bank');
    for (const [at, answer] of ['Yes, that is right', 'Skip', 'Look for them'].entries()) {
      await scene.asked(new RegExp(`Step ${at + 2}`));
      await app.choose(answer);
    }
    await scene.hears(/These are your balances[^]*Payments stay off/);
    await scene.ends();

    scene = await step('Pay my Airtel bill of 201');
    await scene.hears(/read-only/);
    await scene.ends();
    expect([scene.dialogs, await scene.commitRequests()]).toEqual([0, 0]);

    await showScreen(app, 'Settings');
    await app.main.getByRole('switch', { name: 'Payments' }).click();
    await app.main.getByRole('button', { name: 'Turn on payments' }).click();
    await expect(app.main.getByText('Payments are on')).toBeVisible();
    await showScreen(app, 'Assistant');

    scene = await step('Pay my Airtel bill of 201');
    const dialog = await app.approve();
    expect(dialog).toContain(new URL(stage.origin('netbanking')).host);
    expect(dialog).not.toMatch(/practice/i);
    expect(await scene.ends()).toMatchObject({ state: 'COMPLETED', mode: 'real', receipt: { evidence: 'history' } });
    expect(await scene.paid()).toMatchObject([{ amountMinor: 201_00 }]);

    scene = await step('Sync my transactions');
    expect(await scene.ends()).toMatchObject({ state: 'COMPLETED' });
    const rowsOf = async (mode) =>
      (await ask(app, 'money:transactions', { filter: { mode }, offset: 0, limit: 500 })).rows;
    expect((await rowsOf('real')).filter(({ amountMinor }) => amountMinor === -201_00)).toHaveLength(1);
    expect(await rowsOf('practice')).toEqual([]);

    // HTTP/2 keeps one connection for everything, which is where Chromium would resend a payment by itself.
    await bank.setFaults({ faults: { lostReply: true } });
    scene = await step('Pay my Airtel bill of 202');
    await app.approve();
    await expect.poll(() => scene.paid()).toHaveLength(1);
    expect(await scene.ends()).toMatchObject({ state: 'COMPLETED' });
    expect(await scene.paid()).toMatchObject([{ amountMinor: 202_00 }]);
  },
  180_000,
);

test.runIf(await hasSandbox())(
  'the runtime’s last day is announced, and a notification that fails is not lost',
  async ({ home, launch, bank }) => {
    await using stage = await stageRealMode(home, bank.url);
    const app = await launch({ ...stage.launch, env: { ...stage.launch.env, CLAIMED_ELECTRON: '45.8.2' } });
    await whenReady(app);
    await app.inMain(() => {
      const shift = Date.parse('2027-04-01') - Date.now();
      globalThis.Date = class extends Date {
        constructor(...given) {
          super(...(given.length > 0 ? given : [Date.now() + shift]));
        }
      };
    });
    await ask(app, 'sites:add', { address: stage.origin('netbanking'), name: 'Sample' });
    await app.main.getByRole('button', { name: 'Update FinPilot by 27 April 2027' }).click();
    await expect(app.main.getByText('will stop opening real banks')).toBeInViewport();
    // The same news went out as a notification, and this run has no notification service.
    await expect(app.main.getByText('did not show FinPilot’s last notification')).toBeVisible();
  },
);
