import { expect, test } from 'vitest';
import { trayMenu, type NextBill, type TrayView } from '../../../electron/shell/tray/tray-menu.ts';
import { money } from '../../../shared/money.ts';

const bill = (name: string, due: string | null, overdue = false): NextBill => ({
  name,
  due,
  overdue,
  amount: money(123_400),
});

const labels = (view: Partial<TrayView>) =>
  trayMenu({ waiting: null, lock: 'none', bills: [], showAmounts: false, ...view }).flatMap((item) =>
    item === 'separator' ? [] : item.label,
  );

test('a waiting approval comes first, then the soonest bills, with no amounts', () => {
  const bills = [bill('Water', null), bill('Jio', '2026-05-05'), bill('Adani Power', '2026-04-01', true)];
  expect(labels({ waiting: 'approval', lock: 'open', bills })).toEqual([
    'Review the waiting approval',
    'Next bills',
    'Adani Power · was due 1 Apr',
    'Jio · 5 May',
    'Water',
    'Open FinPilot',
    'Lock now',
    'Quit FinPilot',
  ]);
});

test('amounts show once they are asked for', () => {
  expect(labels({ bills: [bill('Jio', '2026-05-05')], showAmounts: true })[1]).toMatch(/^Jio · ₹1,234(\.00)? · 5 May$/);
});

test('a name stays one short line of text', () => {
  const [, first, second] = labels({ bills: [bill('L&T\n\u202EFinance', null), bill('x'.repeat(500), null)] });
  expect(first).toBe('L&&T Finance');
  expect(second).toBe(`${'x'.repeat(39)}…`);
});

test('no more than five bills are listed', () => {
  const bills = Array.from({ length: 30 }, () => bill('Jio', null));
  expect(labels({ bills }).filter((label) => label === 'Jio')).toHaveLength(5);
});

test('a locked app offers only to unlock or quit', () => {
  expect(labels({ lock: 'locked' })).toEqual(['Unlock FinPilot', 'Quit FinPilot']);
});
