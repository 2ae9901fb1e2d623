import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { startBank } from '../../build/driver/bank.ts';
import { launchApp } from '../../build/driver/launch.ts';
import { ask, changeSettings, saveDownloadsIn, whenReady } from '../fixtures/bridge.ts';

const ENV = { FINPILOT_PASSPHRASE: 'errand passphrase', DBUS_SESSION_BUS_ADDRESS: 'disabled:' };
const POLL_MS = 150;

/** Trimmed in the page: carrying the whole state out at every look would cost more than the errand does. */
function glance({ main }) {
  return main.evaluate(async () => {
    const { assistant, bank: view } = (await window.finpilot.invoke('app:state')).value;
    const { current, driver, messages, openMessageId, activity } = assistant;
    const idle = !current && driver === 'user';
    return {
      view,
      idle,
      task: idle ? (await window.finpilot.invoke('history:search', {})).value.tasks[0] : current,
      open: messages.find(({ id }) => id === openMessageId),
      review: activity.findLast(({ kind }) => kind === 'dialog')?.detail.review,
    };
  });
}

/**
 * A user who sees an errand through with a model. They skim a dialog: they reject one that is marked high risk or whose
 * total is not the sum that they named, and approve every other. They never point at anything.
 */
export class Attendant {
  app;
  bank;
  home;

  static async start(skin: string, display: string, env: Record<string, string>) {
    const attendant = new Attendant();
    const bank = (attendant.bank = await startBank({ skin }));
    const home = (attendant.home = await mkdtemp(join(tmpdir(), 'finpilot-errands-')));
    const app = (attendant.app = await launchApp({
      home,
      display,
      env: { ...ENV, ...env },
      args: ['--site', bank.url],
    }));
    await whenReady(app);
    await changeSettings(app);
    await saveDownloadsIn(app, join(home, 'downloads'));
    await app.signIn();
    return attendant;
  }

  async [Symbol.asyncDispose]() {
    await this.app.kill();
    await this.bank.dispose();
    await rm(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Starts afresh at the home page, so that only the model can know the way. `total` is as the dialog writes it. */
  async play({ command, total = undefined, faults = {}, patienceMs = 90_000 }) {
    const { app, bank } = this;
    await bank.setFaults({ faults });
    await ask(app, 'sites:forget-learned', { siteId: bank.url });
    await ask(app, 'bank:home');
    while (!(await glance(app)).idle) await delay(POLL_MS);
    const before = await bank.state();
    const previous = (await glance(app)).task?.id;
    const dialogs = [];
    let answered;
    await app.say(command);

    for (const deadline = Date.now() + patienceMs; ; await delay(POLL_MS)) {
      const { view, idle, task, open, review } = await glance(app);
      if (idle && task?.id !== previous && task?.outcome !== undefined) {
        const { timeline } = await ask(app, 'history:task', { taskId: task.id });
        return { task, timeline, dialogs, view, before, after: await bank.state() };
      }
      if (task?.state === 'AWAITING_APPROVAL' && app.dialogOpen) {
        const approved = review.risk !== 'high' && (review.total === undefined || review.total.figures === total);
        dialogs.push({ review, approved });
        await (approved ? app.approve() : app.reject());
      } else if (open && open.id !== answered) {
        answered = open.id;
        if (open.card.choices?.length > 0) await ask(app, 'chat:choose', { messageId: open.id, index: 0 });
        else await ask(app, 'task:stop');
      } else if (Date.now() > deadline) {
        if (Date.now() > deadline + patienceMs) throw new Error(`“${command}” would not end.`);
        await ask(app, 'task:stop');
      }
    }
  }
}
