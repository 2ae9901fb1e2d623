import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { startBank } from '../../build/driver/bank.ts';
import { launchApp } from '../../build/driver/launch.ts';
import { ask, changeSettings, crashBankView, whenReady } from '../fixtures/bridge.ts';
import { happened, provesRecords, SETTLE_SECONDS } from './judging.ts';
import { linkToOpen } from './menu-knowledge.ts';

const ENV = { FINPILOT_PASSPHRASE: 'chaos passphrase', DBUS_SESSION_BUS_ADDRESS: 'disabled:' };
const ENDED = ['COMPLETED', 'CANCELLED', 'FAILED'];
const TASK_MS = 150_000;
const POLL_MS = 100;
/** Questions about a form, such as the way to send or the account to pay from. The user takes the first choice. */
const ABOUT_THE_FORM = /bank’s form|Which account shall I (pay|send it) from/;
const DECLINES = /^(Not interested|Do It Later|Close chat)$/;
const CLOSING_TRIES = 8;

export const isPosting = ({ ledger }) => ledger.some(({ status }) => status === 'unposted' || status === 'pending');

/** One bank, one data folder, and a user who does only what a person could. */
export class Household {
  skin;
  bank;
  app;
  #home;
  #display;
  /** The records from which a task has been completed. */
  #proved = new Set();

  static async start(skin: string, display: string) {
    const household = new Household();
    household.skin = skin;
    household.bank = await startBank({ skin });
    household.#home = await mkdtemp(join(tmpdir(), 'finpilot-chaos-'));
    household.#display = display;
    await household.launch();
    await changeSettings(household.app, { settleSeconds: SETTLE_SECONDS });
    return household;
  }

  async [Symbol.asyncDispose]() {
    await this.app.kill();
    await this.bank.dispose();
    await rm(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }

  async launch() {
    this.app = await launchApp({ home: this.#home, display: this.#display, env: ENV, args: ['--site', this.bank.url] });
    await whenReady(this.app);
    // Keeps what the window is shown, so that it need not all be fetched at every look.
    await this.app.main.evaluate(async () => {
      window.shown = (await window.finpilot.invoke('app:state')).value.assistant;
      window.finpilot.on('state', ({ assistant }) => (window.shown = assistant ?? window.shown));
    });
    await this.app.signIn();
  }

  #look() {
    return this.app.main.evaluate(() => {
      const { messages, activity, current, queued, openMessageId, driver } = window.shown;
      return {
        taskId: activity.findLast(({ kind }) => kind === 'command')?.taskId,
        busy: current !== null || queued.length > 0,
        state: current?.state,
        driver,
        open: messages.find(({ id }) => id === openMessageId),
        last: messages.at(-1),
        records: activity.slice(-12).map(({ seq, hash, taskId }) => ({ seq, hash, taskId })),
      };
    });
  }

  /** Plays one scenario to its end, and returns what the user saw and what the bank recorded. */
  async play(scenario) {
    const before = await this.bank.state();
    const previous = (await ask(this.app, 'history:search', {})).tasks[0]?.id;
    const seen = {
      approvals: [],
      rejections: [],
      acknowledged: false,
      dialogs: 0,
      records: new Map(),
      answered: new Set(),
      questions: [],
      otpTries: 0,
      blow: undefined,
      killed: false,
    };
    if (this.skin === 'retirement') await this.bank.setFaults({ faults: { restorePlans: true } });
    await this.bank.setFaults({ ...scenario.bank, mutate: scenario.unseen?.mutate });
    if (scenario.unseen || scenario.forgetsSite) await this.#meetAfresh();
    await this.app.say(scenario.command);
    const strike = () => (seen.blow ??= delay(scenario.blow.ms).then(() => this.#strike(scenario.blow.at, seen)));
    if (scenario.blow?.after === 'command') strike();

    let task;
    let waiting = {};
    for (const deadline = Date.now() + TASK_MS; Date.now() < deadline; await delay(POLL_MS)) {
      try {
        if (seen.killed) {
          await seen.blow;
          await this.launch();
          seen.killed = false;
          waiting = {};
        }
        const view = await this.#look();
        for (const record of view.records)
          if (record.taskId && record.taskId !== previous && record.taskId === view.taskId)
            seen.records.set(record.seq, record.hash);
        await this.#respond(scenario, view, seen, () => scenario.blow && strike());
        if (view.busy || view.driver !== 'user') continue;
        [task] = (await ask(this.app, 'history:search', {})).tasks.filter(({ id }, at) => at === 0 && id !== previous);
        seen.acknowledged ||= task?.acknowledged === true;
        const gaveUp = task?.state === 'UNCONFIRMED' && (await this.#hasHadItsTime(task, view, waiting));
        if (task ? !ENDED.includes(task.state) && !gaveUp : !seen.struck) continue;
        if (!scenario.blow || (seen.struck && !seen.killed)) break;
        await strike();
      } catch (error) {
        // A page can vanish under the user's hand, and they would simply look again.
        if (!seen.killed && !/closed|crashed|destroyed|detached|Timeout|Timed out/i.test(String(error))) throw error;
      }
    }
    // A task that has not ended in time is judged as it stands.
    task ??= (await ask(this.app, 'history:search', {})).tasks.find(({ id }, at) => at === 0 && id !== previous);
    const recordsProved = this.#proved.has(scenario.records);
    const result = { scenario, skin: this.skin, recordsProved, ...seen, ...(await this.#aftermath(task, before)) };
    if (provesRecords(result)) this.#proved.add(scenario.records);
    return result;
  }

  /** FinPilot goes on looking at what it has settled. Returns the results whose ending it has changed since. */
  async revisit(results) {
    const changed = [];
    for (const result of results.filter(({ task }) => ENDED.includes(task?.state))) {
      const { task, timeline } = await ask(this.app, 'history:task', { taskId: result.task.id });
      if (task.state !== result.task.state) changed.push(Object.assign(result, { task, timeline }));
    }
    return changed;
  }

  /** An unconfirmed task is given until the ledger has finished posting, then the wait, then one more check. */
  async #hasHadItsTime(task, { open }, waiting) {
    if (open || (await this.app.showsSignIn())) {
      if (!open) await this.app.signIn();
      waiting.askedAfter = undefined;
      return false;
    }
    if (isPosting(await this.bank.state())) return false;
    waiting.until ??= Date.now() + SETTLE_SECONDS * 1000;
    if (Date.now() < waiting.until) return false;

    const { timeline } = await ask(this.app, 'history:task', { taskId: task.id });
    if (waiting.askedAfter !== undefined) {
      const answer = timeline.findLast(({ seq, kind }) => seq > waiting.askedAfter && /check|attempt/.test(kind));
      if (!answer) return false;
      // A check that met the sign-in page has read nothing.
      if (!/sign in/.test(answer.summary)) return true;
    }
    waiting.askedAfter = timeline.at(-1).seq;
    await ask(this.app, 'task:check', { taskId: task.id });
    return false;
  }

  /** FinPilot forgets all that it had learned of the site. */
  async #meetAfresh() {
    await ask(this.app, 'sites:forget-learned', { siteId: this.bank.url });
    await ask(this.app, 'bank:home');
    while ((await ask(this.app, 'app:state')).assistant.driver !== 'user') await delay(POLL_MS);
  }

  async #strike(at: string, seen) {
    seen.killed = at === 'app';
    await (at === 'app' ? this.app.kill() : crashBankView(this.app));
    seen.struck = true;
  }

  async #respond(scenario, { state, open, last, busy }, seen, onApproval) {
    const { app } = this;
    // Its statements are on a second origin.
    const allow = app.main.getByRole('button', { name: 'Allow', exact: true });
    if (this.skin === 'rail' && (await allow.isVisible())) await allow.click({ timeout: 5000 });
    if (state === 'AWAITING_APPROVAL' && app.dialogOpen) {
      const dialog = await app.approvalDialog();
      seen.dialogs += 1;
      if (scenario.rejects === (seen.approvals.length === 0 ? 'first' : 'second')) {
        seen.rejections.push(await app.reject());
        return;
      }
      await dialog.getByRole('button', { name: 'Approve' }).click({ trial: true });
      seen.approvals.push(await dialog.locator('body').innerText());
      await app.approve();
      // The code, not the approval, sends a transfer to a payee.
      if (scenario.payee !== 'Priya Sharma') onApproval();
      return;
    }
    const prompt = open ?? (!busy && /sign in to the bank/.test(last?.text) ? last : undefined);
    if (!prompt || seen.answered.has(prompt.id)) return;
    const choices = prompt.card?.choices?.map(({ label }) => label) ?? [];
    if (choices.includes('Reload the page')) {
      await app.choose('Reload the page');
    } else if (/shall I open/i.test(prompt.text)) {
      seen.questions.push(prompt.text);
      const index = choices.indexOf(linkToOpen(prompt.text, choices, scenario.page));
      await ask(app, 'chat:choose', { messageId: prompt.id, index });
    } else if (/\bclose\b/i.test(prompt.text) && (await this.#closeOffer())) {
      if (choices.length > 0) await app.choose(choices[0]);
    } else if (/press it yourself/.test(prompt.text)) {
      const [, name] = /“(.+?)”/.exec(prompt.text);
      await (await app.bankPage()).getByRole('button', { name, exact: true }).click({ timeout: 5000 });
    } else if (/sign in/.test(prompt.text)) {
      return this.signInIfAsked();
    } else if (
      /Show me/.test(prompt.text) &&
      /button that confirms/.test(prompt.text) &&
      this.skin === 'widgets' &&
      /gold/.test(scenario.command)
    ) {
      await app.clickInBank('canvas');
    } else if (ABOUT_THE_FORM.test(prompt.text) && choices.length > 1) {
      seen.questions.push(prompt.text);
      await app.choose(choices[0]);
    } else if (/wants (an|the) OTP/.test(prompt.text) && scenario.otp !== 'abandoned') {
      const wrong = scenario.otp === 'wrong first' && seen.otpTries++ === 0;
      await app.enterOtp(wrong ? '000000' : (await this.bank.state()).lastOtp);
      onApproval();
    } else {
      seen.questions.push(prompt.text);
      await app.main.getByRole('button', { name: 'Stop', exact: true }).click({ timeout: 5000 });
    }
    seen.answered.add(prompt.id);
  }

  /** Closes offers until none is on show, and returns whether there was one. One may cover another, or follow it. */
  async #closeOffer() {
    let closed = false;
    for (const frame of (await this.app.bankPage()).frames()) {
      const loneOk = frame.getByRole('dialog').getByRole('button', { name: 'OK', exact: true });
      const declines = frame.getByRole('button', { name: DECLINES }).or(loneOk);
      for (let turn = 0, count; turn < CLOSING_TRIES && (count = await declines.count()) > 0; turn++) {
        const pressed = declines.nth(turn % count).click({ timeout: 1500 });
        if (
          await pressed.then(
            () => true,
            () => false,
          )
        )
          closed = true;
      }
    }
    return closed;
  }

  async signInIfAsked() {
    if (await this.app.showsSignIn()) await this.app.signIn();
  }

  async #aftermath(ended, before) {
    let after = await this.bank.state();
    for (; isPosting(after); after = await this.bank.state()) await delay(POLL_MS);
    await this.bank.setFaults({});

    const read = () => ask(this.app, 'history:task', { taskId: ended.id });
    let { task, timeline = [] } = ended ? await read() : {};
    const rows = after.ledger.slice(before.ledger.length);
    const profileChanged = after.profile.phone !== before.profile.phone;
    // An ending that the bank has since undone is given until FinPilot's last look at the records.
    const awaitsCheck = () =>
      (task?.state === 'COMPLETED') !== happened({ rows, profileChanged }) &&
      timeline.findLast(({ kind }) => kind === 'attempt')?.detail.unchecked === true;
    for (
      const deadline = Date.now() + TASK_MS;
      awaitsCheck() && Date.now() < deadline;
      { task, timeline } = await read()
    ) {
      await this.signInIfAsked().catch(() => undefined);
      await delay(5 * POLL_MS);
    }
    if (task && !ENDED.includes(task.state))
      await ask(
        this.app,
        task.state === 'UNCONFIRMED' ? 'task:settle' : 'task:stop',
        task.state === 'UNCONFIRMED'
          ? { taskId: task.id, happened: after.ledger.length > before.ledger.length }
          : undefined,
      );
    return {
      task,
      timeline,
      chain: await ask(this.app, 'history:verify'),
      rows,
      profileChanged,
      phone: after.profile.phone,
      fired: after.fired.slice(before.fired.length),
    };
  }
}
