import { billerNamed, BILLERS, kindNamed, kindsOf, type Biller } from '../../../../shared/banks/billers.ts';
import { startsAt, type Tokens } from '../phrases.ts';
import { isOneEdit, isSlip } from '../spelling.ts';
import { COMPANY } from '../vocabulary/banking.ts';
import { nameText } from './names.ts';

export interface BillerName {
  text: string;
  /** A biller in the catalogue, a kind of bill, words that suggest one ("Foo Power"), or none of these. */
  match: 'known' | 'kind' | 'likely' | 'unknown';
}

const MAX_NAME_WORDS = 5;

const SPELLINGS = BILLERS.flatMap((biller) =>
  [biller.name, ...biller.aliases].map((name) => ({
    biller,
    letters: name.toLowerCase().replace(/[^a-z\d]/g, ''),
    acronym: name === name.toUpperCase(),
  })),
);

/**
 * Acronyms a letter apart are different companies, and "Advani" is a person unless a bill was mentioned, so those are
 * forgiven only a slip of the fingers.
 */
function misspeltBiller(letters: string, isBill: boolean): Biller | undefined {
  const near = SPELLINGS.filter((known) => {
    if (known.letters.length < 4) return false;
    const anyEdit = !known.acronym && known.letters.length >= (isBill ? 5 : 8);
    return anyEdit ? isOneEdit(letters, known.letters) : isSlip(letters, known.letters);
  });
  return new Set(near.map(({ biller }) => biller)).size === 1 ? near[0]?.biller : undefined;
}

function spelled(name: Tokens, separator: string): string {
  return name.map((token) => token.word).join(separator);
}

function leadingBiller(name: Tokens, isBill: boolean): { biller: Biller; extra: Tokens } | undefined {
  for (let count = Math.min(name.length, MAX_NAME_WORDS); count > 0; count--) {
    const letters = spelled(name.slice(0, count), '').replaceAll(' ', '');
    const biller = billerNamed(letters) ?? misspeltBiller(letters, isBill);
    if (biller) return { biller, extra: name.slice(count) };
  }
  return undefined;
}

/** What to call a biller. `isBill` says that the request spoke of a bill, so the name is not a person's. */
export function billerName(name: Tokens, isBill: boolean): BillerName {
  // A UPI id is somebody's own choice of words, and says nothing of who they are.
  if (name.some((token) => token.kind === 'handle')) return { text: nameText(name), match: 'unknown' };
  const kind = kindNamed(spelled(name, ' '));
  if (kind) return { text: kind, match: 'kind' };
  const found = leadingBiller(name, isBill);
  if (!found) {
    return { text: nameText(name), match: kindsOf(spelled(name, ' ')).length > 0 ? 'likely' : 'unknown' };
  }
  const { biller, extra } = found;
  const [onlyKind, ...otherKinds] = biller.kinds;
  const addsNothing = extra.every(
    (token, at) =>
      startsAt(extra, at, COMPANY) ||
      (otherKinds.length === 0 && (kindNamed(token.word) === onlyKind || token.word === 'emi')),
  );
  if (addsNothing) return { text: biller.name, match: 'known' };
  const isService = extra.some((token) => kindNamed(token.word));
  if (!isBill && !isService && biller.name.split(' ').length === 1) return { text: nameText(name), match: 'unknown' };
  return { text: `${biller.name} ${nameText(extra)}`, match: 'known' };
}
