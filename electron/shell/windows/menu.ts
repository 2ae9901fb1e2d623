import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Screen } from '../../../shared/app/ipc.ts';
import type { ZoomStep } from '../../../shared/app/settings.ts';
import type { MainWindow } from './main-window.ts';

/** Replaces Electron's default menu, which has Reload and the developer tools. */
export function installMenu(
  main: MainWindow,
  onZoom: (step: ZoomStep) => void,
  onLock: () => void,
  onFocusBank: () => void,
): void {
  const screen = (label: string, accelerator: string, name: Screen): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => {
      main.send('navigate', name);
      main.focusPage();
    },
  });
  const zoom = (label: string, accelerator: string, step: ZoomStep): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => {
      onZoom(step);
    },
  });
  const switchPane = (): void => {
    if (main.contents?.isFocused()) onFocusBank();
    else main.focusPage();
  };
  const mac = process.platform === 'darwin';

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(mac ? [{ role: 'appMenu' } as const] : []),
      {
        label: '&File',
        submenu: [
          { label: 'Lock Now', accelerator: 'CmdOrCtrl+L', click: onLock },
          { role: 'close' },
          ...(mac ? [] : [{ role: 'quit', accelerator: 'Ctrl+Q' } as const]),
        ],
      },
      { role: 'editMenu' },
      {
        label: '&View',
        submenu: [
          screen('Assistant', 'CmdOrCtrl+1', 'assistant'),
          screen('Money', 'CmdOrCtrl+3', 'money'),
          screen('Plan', 'CmdOrCtrl+4', 'plan'),
          screen('History', 'CmdOrCtrl+2', 'history'),
          screen('Settings', 'CmdOrCtrl+,', 'settings'),
          { label: 'To or From the Bank', accelerator: 'F6', click: switchPane },
          { type: 'separator' },
          zoom('Zoom In', 'CmdOrCtrl+=', 1),
          zoom('Zoom Out', 'CmdOrCtrl+-', -1),
          zoom('Actual Size', 'CmdOrCtrl+0', 0),
          { type: 'separator' },
          { role: 'togglefullscreen' },
        ],
      },
      ...(mac ? [{ role: 'windowMenu' } as const] : []),
    ]),
  );
}
