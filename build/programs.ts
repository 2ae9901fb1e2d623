import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { Readable } from 'node:stream';
import { SetupError } from './progress.ts';

const STOP_GRACE_MS = 3_000;
const READY_TIMEOUT_MS = 30_000;

interface RunOptions {
  /** What to call the step if it fails, where the program's own name says little. */
  label?: string;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** Also copies the program's output to standard error as it comes, for steps that take a while. */
  showOutput?: boolean;
}

export function isOnPath(program: string): boolean {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => folder !== '' && existsSync(join(folder, program)));
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** Runs a program to its end and returns its standard output. A failure carries everything that it printed. */
export function run(program: string, args: readonly string[], options: RunOptions = {}): Promise<string> {
  const label = options.label ?? basename(program);
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      cwd: options.cwd,
      env: { ...process.env, ...options.env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    let stdout = '';
    let unseen = '';
    const record = (text: string): void => {
      if (options.showOutput) process.stderr.write(text);
      else unseen += text;
    };
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      stdout += text;
      record(text);
    });
    child.stderr.setEncoding('utf8').on('data', record);
    child.on('error', (error) => {
      reject(new SetupError(`Could not start ${program}: ${error.message}`));
    });
    child.on('close', (status, signal) => {
      if (status === 0) resolve(stdout);
      else reject(new SetupError(`${label} failed (${signal ?? String(status)}).\n${unseen}`.trimEnd()));
    });
  });
}

export function succeeds(program: string, args: readonly string[], options: RunOptions = {}): Promise<boolean> {
  return run(program, args, options).then(
    () => true,
    () => false,
  );
}

/** Waits for the line with which a server says that it is ready, on one of its piped descriptors. */
export function firstLine(child: ChildProcess, descriptor: number): Promise<string> {
  const stream = child.stdio[descriptor];
  if (!(stream instanceof Readable)) throw new Error(`Descriptor ${String(descriptor)} is not a pipe.`);
  return new Promise((resolve, reject) => {
    let text = '';
    let complaints = '';
    const fail = (reason: string): void => {
      clearTimeout(timer);
      reject(new SetupError(`${child.spawnfile} ${reason}.\n${complaints}`.trimEnd()));
    };
    const timer = setTimeout(fail, READY_TIMEOUT_MS, 'did not become ready');
    child.stderr?.setEncoding('utf8').on('data', (chunk: string) => (complaints += chunk));
    child.on('error', (error) => {
      fail(`could not start: ${error.message}`);
    });
    child.on('close', () => {
      fail('ended before it was ready');
    });
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      text += chunk;
      if (!text.includes('\n')) return;
      clearTimeout(timer);
      resolve(text.slice(0, text.indexOf('\n')));
    });
  });
}

/** Ends a process that we started, by force if it lingers, and waits until it has gone. */
export async function stop(child: ChildProcess): Promise<void> {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  const exited = new Promise((resolve) => child.once('exit', resolve));
  const timer = setTimeout(() => child.kill('SIGKILL'), STOP_GRACE_MS);
  child.kill('SIGTERM');
  await exited;
  clearTimeout(timer);
}
