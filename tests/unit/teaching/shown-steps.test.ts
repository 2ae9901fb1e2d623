import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findSending } from '../../../electron/tasks/errands/teaching/sending.ts';
import { stepsShown, valueOf } from '../../../electron/tasks/errands/teaching/shown-steps.ts';
import { control, page } from '../bank/pages.ts';
import { field, menuLink, submit } from '../errands/bank-pages.ts';

const on = (elements, lines: string[] = []) => page(lines, { elements });
const holding = (element, value: string) => ({ ...element, value });

/** Each gesture is a second after the last: [kind, its element, the page, the fields that were touched]. */
function shown(gestures, end, more = {}) {
  return stepsShown({
    gestures: gestures.map(([kind, element, state, touched = []], at) => ({
      kind,
      element,
      state,
      touched,
      openers: [],
      at: at * 1000,
    })),
    writtenAt: [],
    end,
    pointed: undefined,
    ...more,
  });
}

const told = (steps) =>
  steps.map((step) => (step.kind === 'fill' ? `${step.element.name}=${valueOf(step)}` : step.element.name));

const menu = menuLink('Pay', '/pay');
const amount = field('textbox', 'Amount');
const send = submit('Send');

describe('the steps that were shown', () => {
  test('have one for a field, with the value that it was sent with', () => {
    const [typed, corrected] = ['5', '50'].map((value) => holding(amount, value));
    const steps = shown(
      [
        ['press', menu, on([menu])],
        ['press', amount, on([amount, send])],
        ['change', typed, on([typed, send]), [typed]],
        ['press', send, on([corrected, send]), [corrected]],
      ],
      on([amount, send]),
    );
    expect(told(steps)).toEqual(['Pay', 'Amount=50', 'Send']);
  });

  test('take the presses in a calendar for the filling of its field', () => {
    const date = field('textbox', 'From date', {
      readOnly: true,
      disabled: true,
      attributes: { ...amount.attributes, type: 'text' },
    });
    const [back, day] = ['Prev', '14'].map((name) => control('link', name));
    const open = on([date, back, day]);
    const steps = shown(
      [
        ['press', date, on([date])],
        ['press', back, open],
        ['press', day, open],
      ],
      on([holding(date, '14/11/2026')]),
    );
    expect(told(steps)).toEqual(['From date=14/11/2026']);
  });

  test('leave out a try at sending that the bank refused, and a click on mere text', () => {
    const text = control('button', 'Limits apply', { look: 'p 1' });
    const [wrong, right] = ['5000000', '500'].map((value) => holding(amount, value));
    const steps = shown(
      [
        ['press', text, on([amount, send])],
        ['press', amount, on([amount, send])],
        ['press', send, on([wrong, send]), [wrong]],
        ['press', send, on([right, send]), [right]],
      ].map(([kind, element, state, touched]) => [
        kind,
        element,
        { ...state, elements: [...state.elements, text] },
        touched,
      ]),
      on([]),
    );
    expect(told(steps)).toEqual(['Amount=500', 'Send']);
  });

  test('have nothing of a sign-in, nor of the way to it', () => {
    const user = field('textbox', 'Username', { value: 'asha' });
    const signIn = on([user, field('textbox', 'Password', { secret: 'password' }), submit('Sign in')]);
    const door = control('link', 'Customers');
    const steps = shown(
      [
        ['press', door, on([door])],
        ['press', signIn.elements[2], signIn, [user]],
        ['press', menu, on([menu])],
      ],
      on([menu, amount]),
    );
    expect(told(steps)).toEqual(['Pay']);
  });

  test('never have the keys of a keyboard that the page draws for a PIN', () => {
    const keys = Array.from('0123456789', (digit) => control('button', digit));
    const state = on([menu, amount, field('textbox', 'PIN', { secret: 'password' }), ...keys, send]);
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...keys), { minLength: 4, maxLength: 8 }), (pin) => {
        expect(
          told(
            shown(
              [...pin, send].map((key) => ['press', key, state]),
              on([]),
            ),
          ),
        ).toEqual(['Send']);
      }),
      { seed: 16, numRuns: 30 },
    );
  });
});

describe('the press that sends', () => {
  const typed = holding(amount, '500');
  const form = on([menu, typed, send]);
  const confirm = control('button', 'Oui');
  const sending = (steps, more = {}) => findSending(steps, { armedAt: 0, pointed: false, isErrand: false, ...more });

  test('is the first after the amount, though the user pointed at a later one', () => {
    const steps = shown([['press', send, form, [typed]]], on([menu, confirm]), { pointed: confirm });
    expect(sending(steps, { pointed: true })).toEqual({ at: 1, length: 3 });
  });

  test('is not a press in a list that the page draws beside the form’s button', () => {
    const [opener, item] = ['Choisir', 'Loyer'].map((name) => control('button', name));
    const steps = shown(
      [
        ['press', opener, on([typed, opener, send]), [typed]],
        ['press', item, on([item])],
      ],
      form,
      { pointed: send },
    );
    expect(steps[sending(steps, { pointed: true }).at].element.name).toBe('Send');
  });

  test('has nothing after it once the bank has given a receipt', () => {
    const again = control('button', 'Pay again');
    const receipt = on([menu, again], ['# Payment successful', 'Reference number: 4100000001']);
    const steps = shown(
      [
        ['press', send, form, [typed]],
        ['press', again, receipt],
      ],
      form,
    );
    expect(sending(steps)).toEqual({ at: 1, length: 2 });
  });

  test('is absent when the user only led the way to the form', () => {
    const tile = control('button', 'Virements');
    expect(sending(shown([['press', tile, on([tile])]], form), { armedAt: undefined }).at).toBeUndefined();
  });
});
