// What FinPilot asks of Electron on Windows and macOS, against a stand-in that follows Electron's documentation.
import { app } from 'electron';
import { afterEach, expect, test, vi } from 'vitest';
import { configuration } from '../../../build/package/configuration.ts';
import { setIdentity } from '../../../electron/shell/lifecycle/identity.ts';
import { LoginItem } from '../../../electron/shell/lifecycle/login-item.ts';
import { createAppWindow } from '../../../electron/shell/windows/app-window.ts';
import { ApprovalWindow } from '../../../electron/shell/windows/approval-window.ts';

const { SCREEN } = vi.hoisted(() => ({ SCREEN: { x: 0, y: 0, width: 1440, height: 900 } }));

vi.mock('electron', () => ({
  app: {
    isPackaged: true,
    userAgentFallback: '',
    commandLine: { hasSwitch: () => false },
    getAppPath: () => 'app.asar',
    setAppUserModelId: vi.fn(),
    getLoginItemSettings: vi.fn(),
    setLoginItemSettings: vi.fn(),
  },
  screen: { getDisplayMatching: () => ({ workArea: SCREEN }) },
}));
vi.mock('../../../electron/shell/windows/app-window.ts', () => ({
  createAppWindow: vi.fn(() => {
    const on = vi.fn().mockReturnThis();
    return { on, webContents: { on }, removeMenu: vi.fn(), loadURL: async () => undefined };
  }),
}));

const runOn = (platform, execPath = process.execPath) =>
  vi.stubGlobal('process', Object.create(process, { platform: { value: platform }, execPath: { value: execPath } }));

afterEach(() => {
  vi.unstubAllGlobals();
  vi.clearAllMocks();
});

test('on Windows the running app has the id of the installer’s shortcuts', () => {
  runOn('win32');
  setIdentity();
  expect(app.setAppUserModelId).toHaveBeenCalledExactlyOnceWith(configuration({}, 'dist').appId);
});

test('the user agent keeps the system and Chromium’s major version, and names neither FinPilot nor Electron', () => {
  const start = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko)';
  app.userAgentFallback = `${start} FinPilot/0.1.0 Chrome/146.0.7680.166 Electron/41.1.0 Safari/537.36`;
  setIdentity();
  expect(app.userAgentFallback).toBe(`${start} Chrome/146.0.0.0 Safari/537.36`);
});

test.for([
  ['win32', { openAtLogin: true, executableWillLaunchAtLogin: true }, true],
  ['win32', { openAtLogin: true, executableWillLaunchAtLogin: false }, false],
  ['win32', { openAtLogin: false, executableWillLaunchAtLogin: true }, false],
  ['darwin', { openAtLogin: true }, true],
])('on %s, with %o, starting at login is %s', ([platform, settings, on]) => {
  runOn(platform);
  app.getLoginItemSettings.mockReturnValue(settings);
  expect(new LoginItem(undefined).state).toEqual({ on, obstacle: null });
});

test('on Windows a path with a space is quoted, both to write the login item and to find it', () => {
  runOn('win32', 'C:\\Users\\Asha Rao\\FinPilot.exe');
  const command = { path: '"C:\\Users\\Asha Rao\\FinPilot.exe"', args: ['--hidden'] };
  app.getLoginItemSettings.mockReturnValue({ openAtLogin: true, executableWillLaunchAtLogin: true });
  const item = new LoginItem(undefined);
  item.set(true);
  expect(item.state.on).toBe(true);
  expect(app.setLoginItemSettings).toHaveBeenCalledWith({ openAtLogin: true, ...command });
  expect(app.getLoginItemSettings).toHaveBeenCalledWith(command);
});

test.for([
  ['darwin', false],
  ['win32', true],
])('on %s the approval dialog lies clear of the bank’s page, and modal is %s', ([platform, modal]) => {
  runOn(platform);
  const main = { window: { getBounds: () => SCREEN, getContentBounds: () => SCREEN }, zoomFactor: 1 };
  const bankView = { x: 600, y: 100, width: 820, height: 700 };
  new ApprovalWindow(main, undefined, () => bankView, vi.fn()).prepare();
  const [[options]] = createAppWindow.mock.calls;
  expect(options.modal).toBe(modal);
  expect(options.x + options.width).toBeLessThanOrEqual(bankView.x);
});
