import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import type { LoginItemState } from '../../../shared/app/desktop.ts';
import { t } from '../../../shared/language.ts';
import { autostartEntry } from './autostart-entry.ts';

/** A runtime that was started with one of these does not start without it. */
const RUNTIME_SWITCHES = ['no-sandbox', 'disable-gpu'];

/** Starting at login. The system's own record is the setting, since the user can change it there too. */
export class LoginItem {
  readonly #home: string | undefined;

  /** `home` is the data folder, where it is not the usual one. */
  constructor(home: string | undefined) {
    this.#home = home;
  }

  /** macOS gives a login item no arguments, so there `--hidden` cannot say this. */
  get startedThisRun(): boolean {
    return process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin;
  }

  get state(): LoginItemState {
    const obstacle = this.#obstacle();
    if (obstacle !== null) return { on: false, obstacle };
    return { on: process.platform === 'linux' ? this.#hasEntry() : systemWillLaunch(), obstacle };
  }

  set(on: boolean): void {
    const obstacle = this.#obstacle();
    if (obstacle !== null) {
      if (on) throw new Error(obstacle);
    } else if (process.platform !== 'linux') {
      app.setLoginItemSettings({ openAtLogin: on, ...windowsCommand() });
    } else if (on) {
      const folder = this.#home === undefined ? [] : ['env', `FINPILOT_HOME=${this.#home}`];
      mkdirSync(dirname(this.#entry), { recursive: true });
      writeFileSync(this.#entry, autostartEntry([...folder, process.execPath, ...launchArgs()]));
    } else {
      rmSync(this.#entry, { force: true });
    }
  }

  /** One for each data folder, so that erasing one leaves another's alone. */
  get #entry(): string {
    const name = this.#home === undefined ? 'finpilot' : `finpilot-${hash('sha256', this.#home).slice(0, 8)}`;
    return join(app.getPath('appData'), 'autostart', `${name}.desktop`);
  }

  #hasEntry(): boolean {
    try {
      // Desktops turn an entry off by adding one of these lines.
      return !/^(Hidden=true|X-GNOME-Autostart-enabled=false)$/m.test(readFileSync(this.#entry, 'utf8'));
    } catch {
      return false;
    }
  }

  #obstacle(): string | null {
    if (process.platform === 'linux') return null;
    if (this.#home !== undefined) return t`On this system, only the usual data folder can be opened at login.`;
    return process.platform === 'darwin' && !app.isPackaged ? t`Only the installed app can start at login.` : null;
  }
}

function systemWillLaunch(): boolean {
  const { openAtLogin, executableWillLaunchAtLogin } = app.getLoginItemSettings(windowsCommand());
  // Task Manager turns an entry off without removing it, which only the second of these sees.
  return openAtLogin && (process.platform !== 'win32' || executableWillLaunchAtLogin);
}

/** macOS ignores it. Electron reads the path as a command line, and would cut an unquoted one at its first space. */
function windowsCommand(): { path: string; args: string[] } {
  return { path: `"${process.execPath}"`, args: launchArgs() };
}

function launchArgs(): string[] {
  const checkout = process.platform === 'win32' ? `"${app.getAppPath()}"` : app.getAppPath();
  return [
    ...(app.isPackaged ? [] : [checkout]),
    ...RUNTIME_SWITCHES.filter((name) => app.commandLine.hasSwitch(name)).map((name) => `--${name}`),
    '--hidden',
  ];
}
