import { type Doubt, StatementError } from '../../../../shared/books/statements.ts';
import { t } from '../../../../shared/language.ts';

/** Excel encrypts a workbook that is only protected from changes with this, and opens it without asking. */
const BUILT_IN_PASSWORD = 'VelvetSweatshop';
/** Excel hashes a password 100,000 times, and a file may ask for any number. */
const MAX_HASH_ROUNDS = 1_000_000;

/** The workbook inside an Office container, which is the container itself when it has no password. */
export async function unlockWorkbook(container: Buffer, password?: string): Promise<Buffer | Doubt> {
  const { default: office } = await import('officecrypto-tool');
  if (!office.isEncrypted(container)) return container;

  const rounds = /spinCount\s*=\s*["'](\d+)/.exec(container.toString('latin1'))?.[1];
  if (Number(rounds) > MAX_HASH_ROUNDS) throw unknownLock();

  const given = password !== undefined && password !== '';
  try {
    return Buffer.from(await office.decrypt(container, { password: given ? password : BUILT_IN_PASSWORD }));
  } catch (error) {
    const message = error instanceof Error ? error.message : '';
    if (message.includes('password is incorrect')) return { kind: 'password', wrong: given };
    throw /unsupported|unknown cipher/i.test(message) ? unknownLock() : error;
  }
}

function unknownLock(): StatementError {
  return new StatementError(
    t`This workbook is encrypted in a way that FinPilot cannot open. Save a copy without a password, and import that.`,
  );
}
