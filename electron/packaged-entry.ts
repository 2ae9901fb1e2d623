// Where the packaged app starts. Its fuses stop it from running as plain Node, so the subcommands run here too.
import { dirname } from 'node:path';
import { app } from 'electron';
import manifest from '../package.json' with { type: 'json' };
import { lacksOpenGl } from './shell/lifecycle/graphics.ts';
import { subcommandIn } from './shell/lifecycle/packaged-arguments.ts';

/** Either would hand a signed-in bank, and the Approve button, to another program. No fuse covers them. */
const DEBUGGING_SWITCHES = ['remote-debugging-port', 'remote-debugging-pipe'];

function refuse(reason: string): never {
  console.error(`finpilot: ${reason}`);
  process.exit(2);
}

async function runSubcommand(args: string[]): Promise<never> {
  if (args[0] === 'demo') refuse('The tour drives the app from outside, which the packaged app does not allow.');
  process.argv = [process.execPath, 'finpilot', ...args];
  await import('./channels/cli.ts');
  // Electron does not end when there is nothing left to do, nor wait for a pipe to empty.
  for (const stream of [process.stdout, process.stderr]) await new Promise((done) => stream.write('', done));
  process.exit(process.exitCode);
}

async function openApp(): Promise<void> {
  if (lacksOpenGl(process.platform, process.versions.electron, dirname(process.execPath))) {
    app.commandLine.appendSwitch('disable-gpu');
  }
  // This runs from out/command.
  await import(/* @vite-ignore */ new URL(`../../${manifest.main}`, import.meta.url).href);
}

// Chromium starts its debugging server only once this module has loaded.
const debugging = DEBUGGING_SWITCHES.find((name) => app.commandLine.hasSwitch(name));
if (debugging) refuse(`--${debugging} is refused: it would let another program use your bank.`);

const subcommand = subcommandIn(process.argv.slice(1));
await (subcommand ? runSubcommand(subcommand) : openApp());
