import { EventEmitter } from 'node:events';
import { beforeEach, expect, test, vi } from 'vitest';
import { Attention } from '../../../electron/shell/tray/attention.ts';

const system = vi.hoisted(() => ({ supported: true, notifications: [], menu: [] }));

vi.mock('electron', async () => {
  const { EventEmitter } = await import('node:events');
  return {
    Menu: { buildFromTemplate: (items) => items },
    nativeImage: { createEmpty: () => ({ addRepresentation: vi.fn() }), createFromDataURL: vi.fn() },
    Notification: class extends EventEmitter {
      static isSupported = () => system.supported;
      show = () => system.notifications.push(this);
      close = vi.fn();
    },
    Tray: class extends EventEmitter {
      isDestroyed = () => false;
      setImage = vi.fn();
      setToolTip = vi.fn();
      setContextMenu = (items) => (system.menu = items.flatMap(({ label }) => label ?? []));
    },
  };
});

const USUAL_MENU = ['Open FinPilot', 'Quit FinPilot'];
const BILL = { key: 'bill', title: 'Adani Power is due', plain: 'Due today.', detailed: '₹500 is due today.' };
let window, attention;

beforeEach(() => {
  Object.assign(system, { supported: true, notifications: [] });
  window = Object.assign(new EventEmitter(), { isDestroyed: () => false, isFocused: () => false, flashFrame: vi.fn() });
  attention = new Attention({ window, act: vi.fn(), onChange: vi.fn() });
});

test('a notification that fails goes in the tray and flashes the window, until the user comes', () => {
  attention.remind(BILL);
  expect(system.menu).toEqual(USUAL_MENU);
  system.notifications[0].emit('failed');
  expect(system.menu).toEqual([BILL.title, ...USUAL_MENU]);
  expect(window.flashFrame).toHaveBeenLastCalledWith(true);

  window.emit('focus');
  expect(system.menu).toEqual(USUAL_MENU);
  expect(window.flashFrame).toHaveBeenLastCalledWith(false);
  expect(attention.notificationsFail).toBe(true);

  attention.remind(BILL);
  system.notifications[1].emit('show');
  expect(attention.notificationsFail).toBe(false);
});

test('with no notifications at all, a waiting approval is listed once, and locking leaves no payee in the tray', () => {
  system.supported = false;
  attention.remind(BILL);
  {
    using _asking = attention.ask({ notify: true });
    expect(system.menu).toEqual(['Review the waiting approval', BILL.title, ...USUAL_MENU]);
  }
  attention.withdrawAll();
  expect(system.menu).toEqual(USUAL_MENU);
});

test('a failure that is reported after the reminder was withdrawn does not bring it back', () => {
  attention.remind(BILL);
  attention.withdraw(BILL.key);
  system.notifications[0].emit('failed');
  expect(system.menu).toEqual(USUAL_MENU);
});
