import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt } from '../bundling/bundles.ts';
import { hasDisplay, startDisplay } from '../machine/display.ts';
import { launchApp } from '../driver/launch.ts';
import { isCheckout, repositoryRoot } from '../paths.ts';
import { reasonOf, runScript, SetupError } from '../progress.ts';
import { ensureRuntime } from '../machine/runtime.ts';
import { Narrator } from './narrator.ts';
import { Pictures } from './pictures.ts';
import { play } from './play.ts';
import { Recording } from './recording.ts';
import { openScreen } from './screens.ts';
import { TOUR } from './tour.ts';

const READING_PAUSE_MS = 2500;
const SCREEN = { width: 1280, height: 800 };
// An installed copy's own folder may be read-only.
const OUTPUT = isCheckout ? join(repositoryRoot, 'demo-output') : await mkdtemp(join(tmpdir(), 'finpilot-tour-'));

await runScript(async () => {
  await ensureRuntime();
  await ensureBuilt();
  if (isCheckout) await rm(OUTPUT, { recursive: true, force: true });

  await using parts = new AsyncDisposableStack();
  const home = await mkdtemp(join(tmpdir(), 'finpilot-demo-'));
  parts.defer(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
  const display = hasDisplay() ? '' : parts.use(await startDisplay(SCREEN)).display;
  // A passphrase, and on Linux no session bus, keep the throwaway data out of the user's keychain.
  const env = { FINPILOT_PASSPHRASE: randomUUID(), DBUS_SESSION_BUS_ADDRESS: 'disabled:' };
  const app = parts.use(await launchApp({ home, display, env }));
  // The user's own screen is never filmed.
  const recording = display ? new Recording(display) : undefined;
  const pictures = new Pictures(app, display, OUTPUT, recording);
  const stage = { app, pictures, parts, narrator: new Narrator(app), pauseMs: display ? 0 : READING_PAUSE_MS };

  try {
    await (await app.bankPage()).getByRole('table', { name: 'Accounts' }).waitFor();
    console.log(`FinPilot is open on its practice bank at ${await app.bankUrl()}. No real money moves.`);
    await pictures.take('Welcome', 'window');
    for (const [index, scene] of TOUR.entries()) {
      console.log(`\n${index + 1}. ${scene.name}`);
      await (scene.filmed && recording ? recording.during(() => play(scene, stage)) : play(scene, stage));
    }
    await openScreen(app, 'History');
    await app.main.getByRole('article', { name: 'Receipt' }).waitFor();
    await pictures.take('History', 'window');
  } catch (error) {
    await pictures.take('Failure', 'window').catch(() => undefined);
    throw new SetupError(`The demo failed: ${reasonOf(error)}\n${app.output}`.trimEnd());
  }
  await recording?.save(join(OUTPUT, 'tour.gif'));
  console.log(`\nAll ${TOUR.length} scenes agree with the bank’s own books. Pictures are in ${OUTPUT}`);
});
