import { _electron, type Page } from 'playwright-core';
import { repositoryRoot } from '../paths.ts';
import { ensureRuntime, runtimeArgs } from '../machine/runtime.ts';
import { DrivenApp, PATIENCE_MS } from './app.ts';

export interface LaunchOptions {
  /** The data folder. */
  home: string;
  /** The value for DISPLAY; empty for the screen that the caller is on. */
  display: string;
  args?: readonly string[];
  /** Added to the caller's environment; `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  /** For a launch that is not the usual one, such as by another user. */
  adapt?: (command: AppCommand) => AppCommand;
}

export interface AppCommand {
  executablePath: string;
  args: string[];
  env: Record<string, string>;
}

/** The caller's own keys and settings must not leak into a run. */
const NOT_INHERITED = /^(FINPILOT_|GEMINI_API_KEY$|ELECTRON_RUN_AS_NODE$|NODE_OPTIONS$)/;

let runtime: Promise<string> | undefined;

/** The command line and environment that start the built app. */
export async function appCommand({ home, display, args = [], env }: LaunchOptions): Promise<AppCommand> {
  const executablePath = await (runtime ??= ensureRuntime());
  const variables: Record<string, string | undefined> = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name))),
    ...(display ? { DISPLAY: display, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' } : {}),
    FINPILOT_HOME: home,
    ...env,
  };
  return {
    executablePath,
    args: [...runtimeArgs(), repositoryRoot, ...args],
    env: Object.fromEntries(
      Object.entries(variables).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
    ),
  };
}

/** Starts the built app and returns once its main window exists. */
export async function launchApp(options: LaunchOptions): Promise<DrivenApp> {
  const command = await appCommand(options);
  const electron = await _electron.launch({
    ...(options.adapt?.(command) ?? command),
    // Left to itself, Playwright turns the sandbox off and forces the light theme.
    chromiumSandbox: true,
    colorScheme: null,
    timeout: 2 * PATIENCE_MS,
  });
  electron.context().setDefaultTimeout(PATIENCE_MS);
  // With no listener Playwright dismisses the bank's confirm() before the app can see it.
  electron.context().on('dialog', () => undefined);
  try {
    // A bank view counts as a window too, and may be reported first if the app was quicker than Playwright.
    const isMain = (page: Page): boolean => page.url().startsWith('finpilot://main/');
    const main = electron.context().pages().find(isMain) ?? (await electron.context().waitForEvent('page', isMain));
    return new DrivenApp(electron, main);
  } catch (error) {
    electron.process().kill('SIGKILL');
    throw error;
  }
}
