import { resolve } from 'node:path';
import { siteAt, type Site } from '../../../shared/banks/sites.ts';
import { readOverrides, type ModelOverrides } from '../../models/config.ts';

export interface LaunchOptions {
  /** The data folder, where it is not the usual one. */
  home: string | undefined;
  passphrase: string | undefined;
  approvalSeconds: number | undefined;
  site: Site | undefined;
  /** Start in the tray, with no window. */
  hidden?: true;
  modelOverrides: ModelOverrides;
}

/**
 * Reads what the app was started with, and takes the passphrase and keys out of `env` so that no child process inherits
 * them. Throws an Error that names the bad input. Other arguments are left alone: they are Chromium's.
 */
export function takeLaunchOptions(argv: readonly string[], env: NodeJS.ProcessEnv): LaunchOptions {
  const { FINPILOT_HOME: home, FINPILOT_PASSPHRASE: passphrase, FINPILOT_APPROVAL_SECONDS: seconds } = env;
  const modelOverrides = readOverrides(env);
  delete env.FINPILOT_PASSPHRASE;
  delete env.GEMINI_API_KEY;
  delete env.FINPILOT_MODEL_KEY;
  return {
    home: home ? resolve(home) : undefined,
    passphrase: passphrase === '' ? undefined : passphrase,
    approvalSeconds: seconds ? approvalSeconds(seconds) : undefined,
    site: siteArgument(argv),
    hidden: argv.includes('--hidden') || undefined,
    modelOverrides,
  };
}

function approvalSeconds(text: string): number {
  const seconds = /^\s*\d{1,15}(\.\d+)?\s*$/.test(text) ? Number(text) : 0;
  if (seconds > 0) return seconds;
  throw new Error(`FINPILOT_APPROVAL_SECONDS must be a number of seconds above zero, not “${text}”.`);
}

function siteArgument(argv: readonly string[]): Site | undefined {
  const [address, ...others] = argv.flatMap((argument, index) => {
    if (argument === '--site') return [argv[index + 1] ?? ''];
    return argument.startsWith('--site=') ? [argument.slice('--site='.length)] : [];
  });
  if (address === undefined) return undefined;
  if (others.length > 0) throw new Error('--site can be given only once.');
  if (address.trim() === '' || address.startsWith('-')) {
    throw new Error('--site needs the address of a bank, such as --site https://bank.example.');
  }
  try {
    return siteAt(address);
  } catch (error) {
    throw new Error(`--site: ${(error as Error).message}`, { cause: error });
  }
}
