import { describe, expect, test } from 'vitest';
import { ActionRefused, type Action } from '../../../electron/bank/gate/action-lock.ts';
import { Gate } from '../../../electron/bank/gate/gate.ts';
import { WireLock } from '../../../electron/bank/gate/wire-lock.ts';
import type { Grant } from '../../../electron/bank/grant.ts';
import { termsOf } from '../../../electron/tasks/errand/form.ts';
import { control, page } from '../bank/pages.ts';
import { field, link, menuLink, ORIGIN, submit } from './bank-pages.ts';

const [menu, planted, offer] = [
  menuLink('Deposits', '/deposits'),
  menuLink('Offers', '/go?t=1'),
  link('More', '/more'),
];
const [next, tenure, agree] = [control('button', 'Next'), field('textbox', 'Tenure'), field('checkbox', 'I agree')];
const state = page([], { elements: [menu, planted, offer, next, tenure, agree] });

function watching() {
  const wire = new WireLock();
  const gate = new Gate('bank', wire, () => undefined);
  gate.watch();
  return { wire, gate };
}

describe('under a model, even before anything is filled in', () => {
  test.each<[string, Action]>([
    ['following the menu', { kind: 'leave', element: menu }],
    ['typing', { kind: 'type', element: tenure, text: '12' }],
    ['ticking', { kind: 'choose', element: agree }],
    ['Tab', { kind: 'key', element: tenure, key: 'Tab' }],
  ])('%s is free', (_, action) => {
    const { gate } = watching();
    using _strict = gate.underModel(state);
    expect(() => gate.permit(action)).not.toThrow();
  });

  test.each<[string, Action]>([
    ['a harmless-looking button', { kind: 'press', element: next }],
    ['a link outside the menu', { kind: 'leave', element: offer }],
    ['a menu link that carries a token', { kind: 'leave', element: planted }],
    ['a submit that leads to a review', { kind: 'review', element: submit('Continue') }],
  ])('%s needs a grant, though a workflow may press it', (_, action) => {
    const { gate } = watching();
    {
      using _strict = gate.underModel(state);
      expect(() => gate.permit(action)).toThrow(ActionRefused);
    }
    expect(() => gate.permit(action)).not.toThrow();
  });
});

describe('the approval of an errand with no amount', () => {
  function approved() {
    const { wire, gate } = watching();
    const terms = termsOf([{ field: tenure, label: 'Leaves', value: '25' }], [], []);
    gate.arm(terms);
    gate.openStep({ id: 'g', siteId: 'bank', terms, expiresAt: Infinity } as Grant, 'submit', () => undefined);
    const send = (body: string) => wire.judge({ id: 1, method: 'POST', url: `${ORIGIN}/order`, kind: 'data', body });
    return { gate, send };
  }

  test('pays for one press', () => {
    const { gate } = approved();
    using _strict = gate.underModel(state);
    gate.permit({ kind: 'press', element: next });
    expect(() => gate.permit({ kind: 'press', element: next })).toThrow(ActionRefused);
  });

  test('lets the form through, but no request that carries an amount', () => {
    expect(approved().send('leaves=25')).toBe('commit');
    expect(approved().send('leaves=25&amount=9000')).toBe('refuse');
  });
});
