import { t } from '../../../shared/language.ts';
import { MIN_PASSPHRASE_LENGTH } from '../../../shared/privacy/passphrase.ts';

const MAX_PASSPHRASE_LENGTH = 1024;

export interface PassphraseProblems {
  first?: string;
  again?: string;
}

/** What is wrong with a new passphrase that was typed twice; null if nothing is. */
export function newPassphraseProblems(first: string, again: string): PassphraseProblems | null {
  if (Array.from(first).length < MIN_PASSPHRASE_LENGTH) {
    return { first: t`Use at least ${String(MIN_PASSPHRASE_LENGTH)} characters.` };
  }
  if (first.length > MAX_PASSPHRASE_LENGTH)
    return { first: t`Use at most ${String(MAX_PASSPHRASE_LENGTH)} characters.` };
  return first === again ? null : { again: t`The two passphrases are not the same.` };
}
