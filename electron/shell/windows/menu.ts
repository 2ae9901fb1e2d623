import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Screen } from '../../../shared/app/ipc.ts';
import type { ZoomStep } from '../../../shared/app/settings.ts';
import { t } from '../../../shared/language.ts';
import type { MainWindow } from './main-window.ts';

interface Actions {
  zoom: (step: ZoomStep) => void;
  lock: () => void;
  focusBank: () => void;
}

/** Replaces Electron's default menu, which has Reload and the developer tools. Call it again when the language changes. */
export function installMenu(main: MainWindow, actions: Actions): void {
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
      actions.zoom(step);
    },
  });
  const switchPane = (): void => {
    if (main.contents?.isFocused()) actions.focusBank();
    else main.focusPage();
  };
  const mac = process.platform === 'darwin';

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(mac ? [{ role: 'appMenu' } as const] : []),
      {
        label: t`&File`,
        submenu: [
          { label: t`Lock Now`, accelerator: 'CmdOrCtrl+L', click: actions.lock },
          { role: 'close', label: t`Close Window` },
          ...(mac ? [] : [{ role: 'quit', label: t`Quit FinPilot`, accelerator: 'Ctrl+Q' } as const]),
        ],
      },
      {
        label: t`&Edit`,
        submenu: [
          { role: 'undo', label: t`Undo Typing` },
          { role: 'redo', label: t`Redo Typing` },
          { type: 'separator' },
          { role: 'cut', label: t`Cut` },
          { role: 'copy', label: t`Copy` },
          { role: 'paste', label: t`Paste` },
          { type: 'separator' },
          { role: 'selectAll', label: t`Select All` },
        ],
      },
      {
        label: t`&View`,
        submenu: [
          screen(t`Assistant`, 'CmdOrCtrl+1', 'assistant'),
          screen(t`Money`, 'CmdOrCtrl+3', 'money'),
          screen(t`Plan`, 'CmdOrCtrl+4', 'plan'),
          screen(t`History`, 'CmdOrCtrl+2', 'history'),
          screen(t`Settings`, 'CmdOrCtrl+,', 'settings'),
          { label: t`To or From the Bank`, accelerator: 'F6', click: switchPane },
          { type: 'separator' },
          zoom(t`Zoom In`, 'CmdOrCtrl+=', 1),
          zoom(t`Zoom Out`, 'CmdOrCtrl+-', -1),
          zoom(t`Actual Size`, 'CmdOrCtrl+0', 0),
          { type: 'separator' },
          { role: 'togglefullscreen', label: t`Toggle Full Screen` },
        ],
      },
      ...(mac ? [{ role: 'windowMenu', label: t`Window` } as const] : []),
    ]),
  );
}
