import { describe, expect, test } from 'vitest';
import { again } from '../../../electron/assistant/follow-ups.ts';
import { rowsOf, termsFrom } from '../../../electron/assistant/schedules/form.ts';
import { recipeFor, recipesAt, replaceRecipe, saveRecipe } from '../../../electron/tasks/errands/recipes/recipe.ts';
import { Household } from '../tasks/household.ts';

const STATEMENT = "download last month's statement";
const FD = 'open a fixed deposit for 2 years';
const API = { via: 'api', id: 'test' } as const;
const step = { do: 'type', mark: { role: 'textbox', name: 'Amount', label: 'Amount' }, amount: true };
const recipe = (goal: string, more = {}) => ({ goal, on: '2026-05-01', plan: [], steps: [], by: 'user', ...more });
const last = ({ assistant }) => assistant.state.messages.at(-1);
const requests = ({ store, site }) =>
  store.tasks.since(site.mode, '2000-01-01T00:00:00.000Z').map(({ request }) => request);

function taughtHome() {
  const home = new Household();
  saveRecipe(home.store, home.site, recipe(STATEMENT));
  saveRecipe(home.store, home.site, recipe(FD, { steps: [step] }));
  return home;
}

/** Says it, and stops whatever it starts before that reaches the bank. */
async function startOnly(home: Household, text: string) {
  home.assistant.send(text);
  home.assistant.stop();
  await home.pass(1000);
}

describe('“let me show you”', () => {
  test('asks what will be shown, and takes the next message for it', async () => {
    using home = new Household();
    await home.say('Let me show you');
    expect(last(home).text).toMatch(/^What will you show me/);
    await startOnly(home, 'send 500 to Priya');
    expect(requests(home)).toMatchObject([{ type: 'TRANSFER', payee: 'Priya', teach: true }]);
  });

  test('lets go of its question once something else has been said', async () => {
    using home = new Household();
    for (const text of ['Let me show you', 'never mind', 'send 500 to Priya']) await home.say(text);
    expect(home.dialog?.review.sentence).toContain('₹500 to Priya');
  });

  test('is no answer to a task’s question, and hands over the bank', async () => {
    using home = new Household();
    await home.say('send money to Priya');
    await home.say('watch me');
    expect(home.said).toContain('purple frame');
    expect(home.tasks).toHaveLength(1);
  });

  test('teaches the task that has just failed', async () => {
    using home = new Household();
    await home.say('order a cheque book');
    await home.pass(10_000);
    await home.say('Leave it');
    expect(home.tasks[0].state).toBe('FAILED');
    await startOnly(home, 'I’ll show you');
    expect(requests(home).filter(({ teach }) => teach)).toMatchObject([{ goal: 'order a cheque book' }]);
  });

  test('is offered for what FinPilot cannot do, and its button teaches those words', async () => {
    using home = new Household();
    await home.say('donate 500 to PM Cares');
    const button = last(home).card.suggestions.find(({ label }) => label === 'Let me show you');
    await startOnly(home, button.says);
    expect(requests(home)).toMatchObject([{ goal: 'donate to PM Cares', amount: { minor: 500_00 }, teach: true }]);
  });

  test('schedules nothing', async () => {
    using home = new Household();
    await startOnly(home, 'let me show you how to pay Airtel every month');
    expect(home.scheduler.schedules.all).toEqual([]);
    expect(requests(home)).toMatchObject([{ type: 'BILL_PAY', teach: true }]);
  });

  test.each(['let me show you', 'learn how to send 500 to Priya'])('starts nothing from outside: “%s”', (text) => {
    using home = new Household();
    expect(home.assistant.remote.send(API, text)).toMatchObject({
      result: 'nothing',
      said: [expect.stringContaining('only on your desktop')],
    });
  });

  test('is not repeated by “again”, which does what was shown', () => {
    const lesson = { siteId: 'here', state: 'COMPLETED', request: { type: 'ERRAND', goal: FD, teach: true } };
    expect(again(lesson, 'here')).toStrictEqual({ kind: 'start', request: { type: 'ERRAND', goal: FD } });
  });
});

describe('a taught errand', () => {
  test('is found by a paraphrase, or by the name that the user chose', () => {
    using home = taughtHome();
    const found = (request) => recipeFor(home.store, home.site, { type: 'ERRAND', ...request })?.goal;
    expect(found({ goal: 'book an FD for 1 year' })).toBe(FD);
    expect(found({ goal: 'close my FD' })).toBeUndefined();
    expect(found({ goal: 'FD for my mother' })).toBeUndefined();
    expect(found({ goal: 'FD for my mother', taught: FD })).toBe(FD);
    expect(found({ goal: 'book an FD', taught: 'a name that it no longer has' })).toBe(FD);
  });

  test('is replaced when it is taught again in other words, and by nothing else', () => {
    using home = taughtHome();
    const save = (goal: string, more = {}) => saveRecipe(home.store, home.site, recipe(goal, more));
    save('book an FD for 1 year');
    save('close my FD');
    save('get my October statement', { by: undefined });
    expect(recipesAt(home.store, home.site).map(({ goal }) => goal)).toEqual([
      STATEMENT,
      'book an FD for 1 year',
      'close my FD',
      'get my October statement',
    ]);
  });

  test('is kept when another is given a name like its own', () => {
    using home = taughtHome();
    const { store, site } = home;
    saveRecipe(store, site, recipe('tax saver'));
    const was = recipesAt(store, site).at(-1);
    replaceRecipe(store, site, was, { ...was, goal: 'open an FD for 5 years' });
    expect(recipesAt(store, site).map(({ goal }) => goal)).toEqual([STATEMENT, FD, 'open an FD for 5 years']);
  });

  test('is offered with a button where the words are only near', async () => {
    using home = taughtHome();
    await home.say('FD of 5000');
    expect(requests(home)).toEqual([]);
    const { suggestions } = last(home).card;
    expect(suggestions.map(({ label }) => label)).toEqual(['Open a fixed deposit for 2 years', 'Something else']);
    await startOnly(home, suggestions[0].says);
    expect(requests(home)).toMatchObject([{ taught: FD, goal: 'FD', amount: { minor: 5000_00 } }]);
  });

  test('starts from outside, where words that are only near get its name', () => {
    using home = taughtHome();
    expect(home.assistant.remote.send(API, 'FD of 5000')).toMatchObject({ result: 'nothing' });
    expect(last(home).text).toContain(`“${FD}”`);
    expect(home.assistant.remote.send(API, 'get my October statement').result).toBe('started');
    expect(requests(home)).toEqual([{ type: 'ERRAND', goal: 'get my October statement', taught: STATEMENT }]);
  });

  test('is scheduled with its period still in words, and starts on its day', async () => {
    using home = taughtHome();
    home.scheduler.start();
    await home.say(`${STATEMENT} on the 11th of every month`);
    expect(last(home).text).toContain("Download last month's statement, every month on the 11th");
    expect(requests(home)).toEqual([]);
    await home.pass(25 * 3_600_000);
    expect(requests(home)).toEqual([{ type: 'ERRAND', goal: STATEMENT, taught: STATEMENT }]);
  });

  test('is scheduled, and edited, in the Schedules tab', async () => {
    using home = taughtHome();
    const { schedules } = home.scheduler;
    const recipes = schedules.recipesAt(home.site);
    const form = {
      type: 'ERRAND',
      payee: '',
      goal: 'book an FD',
      amount: '5000',
      when: 'every Friday',
      remindOnly: false,
    };
    const added = await schedules.add(home.site, termsFrom(form, undefined, recipes));
    expect(added.request).toMatchObject({ taught: FD, goal: 'book an FD', amount: { minor: 5000_00 } });
    const [row] = rowsOf(schedules, home.site.mode);
    expect(termsFrom({ ...row.form, when: 'every Monday' }, added, []).request).toEqual(added.request);
    expect(() => termsFrom({ ...form, goal: 'close my FD' }, added, recipes)).toThrow(`“${FD}”`);
    expect(() => termsFrom({ ...form, goal: 'book an FD of 700' }, added, recipes)).toThrow('amount once');
    expect(() => termsFrom(form)).toThrow('No errand has been taught');
  });
});
