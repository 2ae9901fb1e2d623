import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
// This comes first, so that the modules below get its fake timers.
import { Household } from '../tasks/household.ts';
import { heldMoves, markMade, unmark } from '../../../electron/assistant/plan/moves.ts';
import { fillFromBooks } from '../../../electron/planning/from-books.ts';
import { lastDayOf } from '../../../shared/dates.ts';
import { overrunOf } from '../../../shared/plan/month.ts';
import { FAMILY_LOAN as LOAN, proceed, startPlan } from './planned-household.ts';
import { addStatement } from './statements.ts';

let home: Household;
beforeEach(() => void (home = new Household()));
afterEach(() => home.close());

const plan = (household = {}) => startPlan(home, household);

const CARD = {
  name: 'Card 6042',
  kind: 'card',
  balanceMinor: 2_00_000_00,
  aprPercent: 36,
  minimumMinor: 10_000_00,
  purchasesMinor: 8000_00,
};

/** The books rest between slices, on the fake clock. */
async function settled<T>(work: Promise<T>) {
  const [result] = await Promise.all([work, home.pass(20_000)]);
  return result;
}

const turnTo = (month: number, day = 2) => vi.setSystemTime(new Date(2026, month - 1, day, 9));
const view = () => settled(home.assistant.keepingUp.view());
const items = async (at = 0) => (await view()).months[at].items;
const carryOut = () => settled(home.assistant.shortcuts.carryOutPlan());
const paid = () => home.bank.ledger.map(({ rupees }) => rupees);
const household = () => home.planner.current.state.inputs.household;
const moves = () => home.planner.designed.parts.today.moves;
const payMove = (amountMinor = moves()[0].amountMinor) => settled(home.assistant.shortcuts.payMove(0, amountMinor));
const reviewsSaid = () => home.said.match(/I have reviewed/g)?.length ?? 0;

/** A month like the typed plan's, with more rows. */
function statement(month: string, more = [], options = {}) {
  const rows = [
    ['01', 'NEFT CR-ACME LTD-SALARY', 80_000],
    ...['03', '10', '17', '24'].map((day) => [day, 'UPI-BIGBASKET-bigbasket@hdfcbank', -10_000]),
    ['04', 'UPI-SWIGGY-swiggy@icici', -10_000],
    ...more,
  ].map(([day, ...rest]) => [`${month}-${day}`, ...rest]);
  return settled(addStatement(home.books, [`${month}-01`, lastDayOf(month)], rows as never, options));
}

describe('a month’s items', () => {
  test('a SIP is done by its debit and is never paid, and a paused one that ran is pointed out', async () => {
    const sips = [
      { name: 'Index fund', monthlyMinor: 5000_00, fixed: false },
      { name: 'PPFAS', monthlyMinor: 3000_00, fixed: false },
    ];
    const debits = [
      ['2026-06-05', 'ACH D- PPFAS MUTUAL FUND', -3000],
      ['2026-06-07', 'ACH D- INDIAN CLEARING CORP', -5000],
    ];
    plan({ sips, debts: [], incomeMinor: 58_000_00 });
    await carryOut();
    expect(home.tasks).toEqual([]);
    await settled(addStatement(home.books, ['2026-06-01', '2026-06-09'], debits as never));
    expect((await items()).map(({ doneMinor, leftMinor }) => [doneMinor, leftMinor])).toEqual([
      [5000_00, 0],
      [3000_00, 0],
    ]);
    plan({ sips });
    expect((await items()).map(overrunOf)).toEqual([0, 5000_00, 3000_00]);
    await settled(home.assistant.shortcuts.tellPlanProgress());
    expect(home.said).toContain('₹8,000 still went to SIPs that the plan pauses or lowers: “Index fund” and “PPFAS”');
  });

  test('without the card’s own rows, its purchases are the plan’s figure', async () => {
    plan({ debts: [CARD] });
    await settled(
      addStatement(home.books, ['2026-06-01', '2026-06-09'], [['2026-06-05', 'CREDIT CARD PAYMENT XX6042', -25_000]]),
    );
    expect((await items())[0]).toMatchObject({
      doneMinor: 7000_00,
      leftMinor: 13_000_00,
      fall: { purchasesMinor: 8000_00, estimated: true },
    });
  });

  test('a payment made elsewhere is ticked off in any month, is then not paid, and can be unticked', async () => {
    const { keepingUp } = home.assistant;
    plan();
    turnTo(9);
    const [{ key }] = await items();
    await settled(keepingUp.tick('2026-07', key, true));
    await settled(keepingUp.tick('2026-09', key, true));
    await carryOut();
    expect(home.tasks).toEqual([]);
    await settled(keepingUp.tick('2026-09', key, false));
    plan({ incomeMinor: 90_000_00 });
    expect((await view()).months.map(({ month, items: [item] }) => [month, item.plannedMinor, item.doneMinor])).toEqual(
      [
        ['2026-09', 30_000_00, 0],
        ['2026-08', 20_000_00, 0],
        ['2026-07', 20_000_00, 20_000_00],
        ['2026-06', 20_000_00, 0],
      ],
    );
    for (const month of ['2026-05', '2026-10'])
      await expect(settled(keepingUp.tick(month, key, true))).rejects.toThrow('not in');
  });

  test('months with no statements pay a debt no more than it can still owe', async () => {
    plan({ debts: [{ ...LOAN, balanceMinor: 45_000_00 }] });
    for (const month of [6, 7, 8]) {
      turnTo(month, 12);
      await carryOut();
      if (home.dialog) await home.answer('approve');
    }
    // 45,000 + 675 − 10,000 − 20,000 is 15,675. With 235 of interest and July's EMI, 5,910 is left.
    expect(paid()).toEqual([20_000, 5910]);
    expect(home.said).toContain('₹20,000 is more than can still be owed');
  });
});

describe('today’s moves', () => {
  const withSavings = () => plan({ savingsMinor: 1_00_000_00 });

  test('one is paid after approval, once, and is no part of the month', async () => {
    withSavings();
    await payMove();
    expect(heldMoves(home)).toMatchObject([{ move: 0, unconfirmed: false }]);
    await expect(payMove()).rejects.toThrow('under way');
    expect(household().savingsMinor).toBe(1_00_000_00);
    await home.answer('approve');
    home.crash();
    expect(household()).toMatchObject({ savingsMinor: 0, debts: [{ balanceMinor: 8_00_000_00 }] });
    await expect(payMove(1_00_000_00)).rejects.toThrow('no longer has that move');
    expect((await view()).months[0]).toMatchObject({ moves: [{ undoable: false }], items: [{ leftMinor: 20_000_00 }] });
    expect(paid()).toEqual([1_00_000]);
  });

  test('an unconfirmed payment holds it, through a restart and a new month, until it is settled', async () => {
    withSavings();
    home.bank.fault = 'lost-before';
    await payMove();
    await home.answer('approve');
    turnTo(7);
    home.crash();
    expect(heldMoves(home)).toMatchObject([{ unconfirmed: true }]);
    await expect(payMove()).rejects.toThrow('not yet confirmed');
    expect(() => markMade(home, 0, 1_00_000_00)).toThrow('not yet confirmed');
    home.assistant.settle(home.assistant.state.unconfirmed[0].id, true);
    await home.pass(20_000);
    expect(moves()).toEqual([]);
  });

  test('a rejected payment that is started again is the move, and is not paid once that is marked', async () => {
    withSavings();
    await payMove();
    await home.answer('reject');
    const { id } = home.tasks.at(-1);
    home.assistant.shortcuts.retry(id);
    await home.pass(20_000);
    expect(home.dialog?.review.sentence).toContain('₹1,00,000');
    await home.answer('reject');
    markMade(home, 0, 1_00_000_00);
    home.assistant.shortcuts.retry(id);
    await home.pass(20_000);
    expect([home.dialog, paid()]).toEqual([undefined, []]);
  });

  test('a plan that changes while it is being paid still counts the payment', async () => {
    withSavings();
    await payMove();
    home.planner.change({ household: { savingsMinor: 1_50_000_00 } });
    await home.answer('approve');
    expect(moves()).toMatchObject([{ amountMinor: 50_000_00 }]);
    expect(household().debts[0].balanceMinor).toBe(8_00_000_00);
  });

  test('a plan that goes back to the old figures does not pay it again', async () => {
    withSavings();
    await payMove();
    await home.answer('approve');
    withSavings();
    await expect(payMove()).rejects.toThrow('₹1,00,000 went to Family loan on 10 Jun');
    markMade(home, 0, 1_00_000_00);
    expect((await view()).months[0].moves).toHaveLength(1);
  });

  test('one that was paid by hand is not paid, and once marked is not the month’s extra', async () => {
    withSavings();
    await home.say('Send 100000 to Priya Sharma');
    await home.answer('approve');
    await expect(payMove()).rejects.toThrow('mark it as done');
    markMade(home, 0, 1_00_000_00);
    expect((await items())[0]).toMatchObject({ doneMinor: 0, leftMinor: 20_000_00 });
  });

  test('one that would clear a debt is not paid on a balance that later months have lowered', async () => {
    plan({ savingsMinor: 50_000_00, debts: [{ ...LOAN, balanceMinor: 50_000_00 }] });
    expect((await items()).filter(({ debt }) => debt)).toEqual([]);
    turnTo(7);
    await expect(payMove()).rejects.toThrow('may now owe less than ₹50,000');
  });

  test('the month’s plan mentions those that are open, and pays none', async () => {
    withSavings();
    await carryOut();
    await home.answer('approve');
    expect(home.said).toMatch(/these are still open.*\n.*₹1,00,000/);
    expect(paid()).toEqual([20_000]);
  });

  test('a mark can be undone until the figures change', async () => {
    withSavings();
    const { inputs } = home.planner.designed;
    markMade(home, 0, 1_00_000_00);
    unmark(home, (await view()).months[0].moves[0].id);
    expect(home.planner.designed.inputs).toEqual(inputs);
    markMade(home, 0, 1_00_000_00);
    const [{ id }] = (await view()).months[0].moves;
    home.planner.change({ household: { incomeMinor: 81_000_00 } });
    expect(() => unmark(home, id)).toThrow('have changed');
  });

  test.each([
    ['the same plan', 'filled', false, '2026-05-31'],
    ['the same plan, synced that morning', 'filled', false, '2026-06-10'],
    ['a new plan', 'filled', true, '2026-05-31'],
    ['a plan that was typed', 'typed', false, '2026-05-31'],
  ])('statements from before it do not bring it back in %s', async (_, how, anew, until) => {
    await statement('2026-05', [], { balance: 1_00_000 });
    if (until > '2026-06')
      await settled(
        addStatement(home.books, ['2026-06-01', until], [[until, 'UPI-SWIGGY', -1]], { balance: 1_00_000 }),
      );
    if (how === 'filled') await settled(fillFromBooks(home.planner, home.books));
    else plan({ savingsMinor: 1_00_000_00, emergencyFundMinor: 0 });
    proceed(home, { debts: [LOAN] });
    const cash = () => household().savingsMinor + household().emergencyFundMinor;
    while (moves().length > 0) markMade(home, 0, moves()[0].amountMinor);
    const leftMinor = cash();
    expect(leftMinor).toBeLessThan(1_00_000_00);
    await settled(fillFromBooks(home.planner, home.books, { anew }));
    await settled(fillFromBooks(home.planner, home.books));
    expect(cash()).toBe(leftMinor);
  });
});

describe('the review', () => {
  test('typed figures stay, the books’ are offered, and one press takes them', async () => {
    plan({ debts: [], lifestyleMinor: 6000_00 });
    turnTo(7);
    await statement('2026-06');
    expect(home.said).toMatch(/Spending was ₹50,000, ₹4,000 more than planned[^]*typed for Lifestyle a month/);
    const { differences } = (await view()).open;
    expect(differences).toMatchObject([{ typedMinor: 6000_00, booksMinor: 10_000_00 }]);
    expect(household().lifestyleMinor).toBe(6000_00);
    await settled(home.assistant.keepingUp.takeFigures(differences.map(({ key }) => key)));
    const { months, open } = await view();
    expect([household().lifestyleMinor, open]).toEqual([10_000_00, null]);
    expect(months[1].review).toMatchObject({
      spending: { plannedMinor: 46_000_00 },
      change: { after: { poolMinor: 30_000_00 } },
    });
  });

  test('a card that no statement gives a balance for is asked about, and the old ruling is not repeated', async () => {
    plan({ debts: [CARD] });
    turnTo(7);
    await statement('2026-06', [['20', 'CREDIT CARD PAYMENT XX6042', -38_000]]);
    // 38,000 paid, less 8,000 of purchases and 6,000 of interest with 1,080 of GST.
    expect(home.said).toMatch(
      /Spending was ₹58,000[^]*fell by about ₹22,920[^]*no balance for Card 6042.*about ₹1,77,080/,
    );
    expect(home.said).not.toContain('I have ruled again');
    await settled(home.assistant.shortcuts.tellPlanProgress());
    expect(home.said).toContain('still go by an old balance of Card 6042');
    const [{ key }] = (await view()).open.balances;
    await settled(home.assistant.keepingUp.giveBalance(key, 1_75_000_00));
    expect(home.said.match(/I have ruled again/g)).toHaveLength(1);
    expect((await view()).months[1].review.change.after.debts[0].balanceMinor).toBe(1_75_000_00);
  });

  test('a new loan leaves the plan without a ruling until its figures are given, and the month is still there', async () => {
    plan({ debts: [] });
    turnTo(7);
    await statement('2026-06', [['20', 'ACH D- BAJAJ FINANCE LOAN EMI', -7000]]);
    expect(await view()).toMatchObject({
      open: { lacks: expect.stringContaining('APR') },
      months: [{}, { review: { change: { after: null } } }],
    });
    home.planner.change({
      household: { debts: [{ ...household().debts[0], balanceMinor: 90_000_00, aprPercent: 16 }] },
    });
    await home.pass(20_000);
    expect(home.said).toContain('I have ruled again');
  });

  test('months that arrive together are each set against their own plan, and told of once, even after a restart', async () => {
    plan({ debts: [] });
    turnTo(7);
    home.planner.change({ household: { incomeMinor: 81_000_00 } });
    turnTo(8);
    const rows = ['06', '07'].map((month) => [`2026-${month}-01`, 'NEFT CR-ACME LTD-SALARY', 80_000]);
    await settled(addStatement(home.books, ['2026-06-01', '2026-07-31'], rows as never));
    home.crash();
    await statement('2026-03');
    const { months } = await view();
    expect(months.map(({ review }) => review?.income.plannedMinor)).toEqual([undefined, 81_000_00, 80_000_00]);
    expect(reviewsSaid()).toBe(1);
  });

  test('last month’s statement moves on a plan that was made this month', async () => {
    await statement('2026-04');
    await settled(fillFromBooks(home.planner, home.books));
    proceed(home, {});
    expect((await view()).months).toHaveLength(1);
    await statement('2026-05', [['09', 'UPI-ZOMATO-zomato@icici', -2000]]);
    expect((await view()).months[1]).toMatchObject({ month: '2026-05', items: [], review: { beforePlan: true } });
    expect(household().lifestyleMinor).toBe(11_000_00);
  });

  test('a month that waits for an account can be reviewed without it, and takes it in when it comes', async () => {
    const other = (month) => statement(month, [], { name: 'SBI', number: '2002' });
    await other('2026-05');
    plan({ debts: [] });
    turnTo(7);
    await statement('2026-06');
    expect((await view()).waiting).toEqual({ month: '2026-06', accounts: ['SBI'] });
    await settled(home.assistant.keepingUp.reviewAnyway('2026-06'));
    await other('2026-06');
    expect((await view()).months[1].review).toMatchObject({ without: [], income: { actualMinor: 1_60_000_00 } });
    expect([reviewsSaid(), home.said]).toEqual([1, expect.stringContaining('I have added SBI')]);
  });

  test('typed savings stay as they are when a household’s first statements come one by one', async () => {
    plan({ debts: [], savingsMinor: 50_000_00, emergencyFundMinor: 0 });
    turnTo(7);
    await statement('2026-06', [], { balance: 2_00_000 });
    await statement('2026-06', [], { name: 'SBI', number: '2002', balance: 3_00_000 });
    expect((await view()).open.differences).toContainEqual(
      expect.objectContaining({ typedMinor: 50_000_00, booksMinor: 5_00_000_00 }),
    );
  });

  test.each([
    ['a sample', () => (home.planner.start('two-debts'), proceed(home, {}))],
    ['a plan short of the pause', () => (plan(), home.planner.start('blank'))],
  ])('%s is left alone', async (_, start) => {
    start();
    const { state } = home.planner.current;
    turnTo(7);
    await statement('2026-06');
    expect([home.planner.current.state, reviewsSaid()]).toEqual([state, 0]);
  });
});
