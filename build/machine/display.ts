import { spawn } from 'node:child_process';
import { mkdtemp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { firstLine, stop } from '../programs.ts';
import { SetupError } from '../progress.ts';
import { ensureSystemPackages, programRequirement } from './system-packages.ts';
import { xwdToPng } from './xwd.ts';

export interface Display extends AsyncDisposable {
  /** The value for DISPLAY. Empty on macOS and Windows, where windows open on the real screen. */
  display: string;
  /** Add these to an app's environment. DISPLAY alone is not enough on a Wayland desktop, which Electron prefers. */
  env: Record<string, string>;
}

export const virtualDisplayRequirement = programRequirement('Xvfb', 'xvfb', 'xauth');

/** The file in which each Xvfb that this process started keeps its screen. */
const framebuffers = new Map<string, string>();

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY) || Boolean(process.env.WAYLAND_DISPLAY);
}

/** Starts a virtual screen of the caller's own, so that runs neither meet each other nor take over the desktop. */
export async function startDisplay({ width = 1440, height = 900 } = {}): Promise<Display> {
  if (process.platform !== 'linux') return { display: '', env: {}, [Symbol.asyncDispose]: () => Promise.resolve() };
  await ensureSystemPackages([virtualDisplayRequirement]);

  const folder = await mkdtemp(join(tmpdir(), 'finpilot-display-'));
  const screen = `${String(width)}x${String(height)}x24`;
  // Without -noreset the server restarts when its last client leaves, and turns away an app that is starting.
  const args = ['-displayfd', '3', '-screen', '0', screen, '-fbdir', folder, '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', [...args, '-nocursor'], { stdio: ['ignore', 'ignore', 'pipe', 'pipe'] });
  const endWithUs = (): void => void server.kill();
  process.once('exit', endWithUs);
  const end = async (): Promise<void> => {
    process.off('exit', endWithUs);
    await stop(server);
    await rm(folder, { recursive: true, force: true });
  };

  try {
    const display = `:${await firstLine(server, 3)}`;
    const framebuffer = join(folder, 'Xvfb_screen0');
    framebuffers.set(display, framebuffer);
    return {
      display,
      env: { DISPLAY: display, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' },
      [Symbol.asyncDispose]: () => {
        // The number may belong to a newer display by now, if this one is disposed of twice.
        if (framebuffers.get(display) === framebuffer) framebuffers.delete(display);
        return end();
      },
    };
  } catch (error) {
    await end();
    throw error;
  }
}

/** The whole screen as an X Window Dump. A page's own screenshot would leave out the bank view and the dialog. */
export function dumpScreen(display: string): Promise<Buffer> {
  const framebuffer = framebuffers.get(display);
  if (!framebuffer) {
    throw new SetupError(`Cannot capture display "${display}": it is not a virtual screen that this process started.`);
  }
  return readFile(framebuffer);
}

/** Saves the whole screen as a PNG. */
export async function captureScreen(display: string, file: string): Promise<void> {
  const picture = xwdToPng(await dumpScreen(display));
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, picture);
}
