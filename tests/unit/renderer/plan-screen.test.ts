import * as fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { begin, change, clear } from '../../../electron/planning/orchestrator.ts';
import { stepsOf } from '../../../electron/planning/steps.ts';
import { changePlan, loadPlan } from '../../../renderer/plan/current-plan.ts';
import { leftOver } from '../../../renderer/plan/household/left-over.ts';
import { opensAt, tabsOf } from '../../../renderer/plan/tabs.ts';
import { AMOUNT, NUMBER, readFigure } from '../../../renderer/plan/typed-figures.ts';
import { BLANK, debtSchema, draftSchema, type Changes } from '../../../shared/plan/inputs.ts';
import { SAMPLES } from '../../../shared/plan/samples.ts';
import { STEPS, type FinancialState, type Plan } from '../../../shared/plan/state.ts';

const TODAY = '2026-04-01';

function after(cleared: number, inputs = SAMPLES['two-debts'].inputs as FinancialState['inputs']): FinancialState {
  const start = begin({ mode: 'practice', sample: null, asOf: TODAY, inputs, origins: {} });
  return STEPS.slice(0, cleared).reduce(clear, start);
}

const planOf = (state: FinancialState): Plan => ({ id: 1, updatedAt: TODAY, state, steps: stepsOf(state) });

describe('a typed figure', () => {
  test('reads back as the amount that the field showed', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 1e12 }), (minor) => AMOUNT.read(AMOUNT.write(minor)) === minor),
      { seed: 8 },
    );
    expect([1_20_000_00, 45_000_50].map(AMOUNT.write)).toEqual(['1,20,000', '45,000.50']);
  });

  test.each([
    ['lots', 'Type an amount such as 45,000 or 1.2L.'],
    ['-500', 'This cannot be negative.'],
    ['6 cr', 'A monthly amount can be at most ₹5 crore.'],
    [' ', 'This is needed. Type an amount such as 45,000 or 1.2L.'],
  ])('"%s" is refused with its reason', (typed, message) => {
    expect(readFigure(typed, AMOUNT, { limits: draftSchema.shape.incomeMinor })).toEqual({ ok: false, message });
  });

  test('is a rate with or without its sign, and never another notation', () => {
    const read = (typed: string) => readFigure(typed, NUMBER, { optional: true, limits: debtSchema.shape.aprPercent });
    expect(['9.2', '9.2 %', '९.२'].map(read)).toEqual(Array(3).fill({ ok: true, value: 9.2 }));
    expect(['1e2', '0x10', '9,2', '201'].filter((typed) => read(typed).ok)).toEqual([]);
    expect(read('')).toEqual({ ok: true, value: null });
  });
});

describe('the screen', () => {
  afterEach(() => vi.unstubAllGlobals());

  test('opens at the first step that is not cleared, and on the advice once it is past the pause', () => {
    const opening = (cleared: number, past = false) => {
      const plan = planOf(after(cleared));
      return opensAt(plan, tabsOf(plan, past));
    };
    expect([opening(0), opening(2), opening(2, true)]).toEqual(['household', 'diagnosis', 'diagnosis']);
    expect([opening(3), opening(4), opening(6), opening(6, true)]).toEqual(Array(4).fill('design'));
  });

  test('offers This month only after the word to proceed', () => {
    const month = (cleared: number) => tabsOf(planOf(after(cleared)), false).at(-1);
    expect(month(2)).toMatchObject({ status: 'blocked', because: expect.stringContaining('said to proceed') });
    expect(month(3)?.status).toBe('open');
  });

  test('shows all that a past plan worked out, and nothing past a pause that it stopped at', () => {
    const blocked = (cleared: number) =>
      tabsOf(planOf(after(cleared)), true).filter(({ status }) => status === 'blocked');
    expect(blocked(3)).toEqual([]);
    expect(blocked(2).map(({ tab }) => tab)).toEqual(['design', 'implementation', 'summary']);
  });

  test('says that what is left is what the diagnosis finds', () => {
    const yearly = [50_000_01, 23_456_00].map((amountMinor) => ({ name: 'Fees', amountMinor, month: 4, years: null }));
    const samples = Object.values(SAMPLES).map(({ inputs }) => inputs);
    const cleared = { name: 'Cleared', kind: 'card' as const, balanceMinor: 0, aprPercent: 40, minimumMinor: 900_00 };
    const billed = samples.map(({ household, ...rest }) => ({
      ...rest,
      household: { ...household, yearly, debts: [...household.debts, cleared] },
    }));
    for (const inputs of [...samples, ...billed]) {
      const { savings, shortfallMinor } = after(2, inputs).parts.diagnosis!.cashFlow;
      expect(leftOver(inputs.household)?.leftMinor).toBe(savings.amountMinor - shortfallMinor);
    }
    expect(leftOver(BLANK.household)).toBeNull();
  });

  test('keeps both of two edits of one list that are made at once', async () => {
    let state = after(0);
    const invoke = (channel: string, changes: Changes) => {
      if (channel === 'plan:change') state = change(state, changes, TODAY);
      return Promise.resolve({ ok: true, value: planOf(state) });
    };
    vi.stubGlobal('window', { finpilot: { invoke } });
    await loadPlan();
    await Promise.all(
      [0, 1].map((index) =>
        changePlan(({ goals }) => ({ goals: goals.map((goal, at) => (at === index ? { ...goal, months: 7 } : goal)) })),
      ),
    );
    expect(state.inputs.goals.map(({ months }) => months)).toEqual([7, 7]);
  });
});
