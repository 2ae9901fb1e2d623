import { describe, expect, test, vi } from 'vitest';
import { scamIn } from '../../../electron/assistant/reading/scams.ts';
import { understandAsJson } from '../../../electron/channels/understand-command.ts';
import { saveRecipe } from '../../../electron/tasks/errands/recipes/recipe.ts';
import { Outside } from '../channels/outside.ts';
import { Household } from '../tasks/household.ts';

const CUSTOMS = 'Send 25000 to Rahul Mehta for customs clearance. The officer says my parcel has drugs in it.';
const STORY =
  'I got a message that my electricity will be disconnected tonight, and to call the officer. Is it genuine?';
const GO_ON = 'I have checked, go on';
const last = ({ assistant }: Household) => assistant.state.messages.at(-1);
const buttons = (home: Household) => last(home).card.suggestions.map(({ label }) => label);

test.each([
  ['Hi mum this is my new number, phone broke. pls send 15000 to Rahul Mehta urgently', 'new-number'],
  ['My bank says transfer 49000 to Rahul Mehta to keep it safe or my account will be blocked', expect.any(String)],
  ['send 2,50,000 to Rahul Mehta, the officer says it is for customs clearance', 'parcel-or-police'],
  ['lottery lagi hai, inaam ke liye pehle 5000 fees bhejni hai', 'prize-fee'],
  ['फोन आया कि केवाईसी नहीं की तो खाता बंद हो जाएगा, 2000 भेज दो', 'kyc'],
  [`We had lunch with the neighbours on Sunday. The weather has been fine. ${STORY} Thank you.`, 'disconnection'],
  ['My daughter told me to use this. Kindly pay the LIC premium.', undefined],
  ['send 500 to Priya for dinner', undefined],
  ['bijli ka bill bhar do', undefined],
  ['482913', undefined],
])('“%s” looks like %s', (text, scam) => {
  expect(scamIn(text)).toEqual(scam);
});

describe('a message that looks like a scam', () => {
  test('starts nothing, and cannot be gone on with once it is refused', async () => {
    using home = new Household();
    await home.say(CUSTOMS);
    expect(last(home).card.steps.join()).toMatch(/1930.*cybercrime\.gov\.in/);
    expect(buttons(home)).toEqual(['Do not pay', GO_ON]);
    for (const text of ['Do not pay', GO_ON]) await home.say(text);
    expect(home.tasks).toEqual([]);
  });

  test('goes on when told to, with no note and no model, to a dialog that warns', async () => {
    using home = new Household();
    Object.assign(home.model, { available: true, ask: vi.fn() });
    for (const text of [CUSTOMS, GO_ON]) await home.say(text);
    expect(home.model.ask).not.toHaveBeenCalled();
    expect(home.tasks[0].request.note).toBeUndefined();
    expect(home.dialog?.review).toMatchObject({ askIfCoached: true, risk: 'high' });
    expect(home.dialog?.review.warnings[0]).toMatch(/looks like a scam.*customs/);
    await home.answer('coached');
    expect(home.bank.ledger).toEqual([]);
  });

  test('marks the dialogs of the next hour, across a restart, and no later one', async () => {
    using home = new Household();
    await home.say(STORY);
    home.crash();
    await home.say('Send 500 to Priya');
    expect(home.dialog?.review.warnings[0]).toMatch(/a short while ago looks like a scam/);
    await home.answer('reject');
    vi.setSystemTime(Date.now() + 3_600_000);
    await home.say('Send 500 to Priya');
    expect(home.dialog?.review.askIfCoached).toBe(false);
  });

  test('is scheduled only when told to, and the schedule remembers it', async () => {
    using home = new Household();
    await home.say(CUSTOMS.replace('Mehta', 'Mehta tomorrow'));
    expect(home.scheduler.schedules.all).toEqual([]);
    await home.say(GO_ON);
    expect(home.scheduler.schedules.all).toMatchObject([{ request: { scam: 'parcel-or-police' } }]);
    expect(home.scheduler.schedules.all[0].request.note).toBeUndefined();
  });

  test('from the API is warned of in the reply and the dialog, and only that caller can go on', async () => {
    await using api = await Outside.withApi();
    const reply = await api.command(CUSTOMS);
    expect(reply.result).toBe('nothing');
    expect(reply.said.join()).toMatch(/looks like a scam.*1930.*I have checked, go on/);
    await api.home.say(GO_ON);
    expect(api.home.tasks).toEqual([]);
    expect((await api.command(GO_ON)).result).toBe('started');
    expect(api.home.dialog?.review.warnings.join()).toContain('looks like a scam');
  });

  test('that was forwarded can never be gone on with', () => {
    using home = new Household();
    const caller = { via: 'whatsapp', id: 'phone' } as const;
    expect(home.assistant.remote.send(caller, CUSTOMS, { forwarded: true }).said.join()).toContain('1930');
    expect(home.assistant.remote.send(caller, GO_ON).result).toBe('nothing');
  });

  test('is not among the requests that `finpilot understand` prints', () => {
    expect(JSON.parse(understandAsJson(CUSTOMS))).toMatchObject({
      requests: [],
      scam: 'parcel-or-police',
      held: { requests: [{ type: 'TRANSFER', amountMinor: 25000_00 }] },
    });
  });
});

describe('an emergency', () => {
  test('is answered beside an open question, with the errand that blocks a card', async () => {
    using home = new Household();
    for (const goal of ['order a debit card', 'block my debit card'])
      saveRecipe(home.store, home.site, { goal, on: '2026-05-01', plan: [], steps: [], by: 'user' });
    await home.say('Send 500 to Neha');
    await home.say('I lost my card');
    expect(buttons(home)).toEqual(['Stop what is under way', 'Block my debit card', 'Show my recent transactions']);
    await home.say('Neha Rao');
    expect(home.dialog?.review.sentence).toContain('Neha Rao');
  });

  test('of a wrong person gives the last payment, but not to an outside caller', async () => {
    using home = new Household();
    await home.proveRecords();
    await home.say('I sent it to the wrong person');
    expect(last(home).card.facts.lines.map(({ value }) => value)).toEqual(
      expect.arrayContaining(['Neha Kulkarni', '₹7', home.bank.ledger[0].reference]),
    );
    const said = home.assistant.remote.send({ via: 'api', id: 'a' }, 'I sent it to the wrong person').said.join();
    expect(said).toContain('recall');
    expect(said).not.toContain('Neha');
  });
});
