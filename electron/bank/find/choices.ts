import { distance } from 'fastest-levenshtein';
import { kindNamed, kindsOf } from '../../../shared/banks/billers.ts';
import { leadingName, nameWords, numbersIn, sameNumber } from '../../../shared/text/names.ts';
import { sameWord, soundsClose } from '../../../shared/text/sounds.ts';

export type Match<T> =
  | { kind: 'one'; choice: T }
  /** Equally good, or only close: the user decides. */
  | { kind: 'unsure'; choices: T[] }
  | { kind: 'none' };

/** "Select a biller", "-- choose --". */
export function isPrompt(label: string): boolean {
  return /^\W*$|^\W*(please )?(select|choose|pick)\b|^--/i.test(label);
}

function stem(word: string): string {
  return word.replace(/(?<=\p{L}{3})s$/u, '');
}

function same(word: string, other = ''): boolean {
  return stem(word) === stem(other) || sameWord(word, other);
}

function close(said: string, listed: string): boolean {
  if (soundsClose(said, listed)) return true;
  const [word, other] = [stem(said), stem(listed)];
  return word.length >= 4 && (other.startsWith(word) || distance(word, other) <= (word.length >= 8 ? 2 : 1));
}

/** The "2" of "Shop 2". */
function shortNumbersIn(text: string): string[] {
  return text.match(/(?<![\d,.]|\d{4}[ -])\d{1,3}(?![,.]?\d)/g) ?? [];
}

/** Matches the user's words against the bank's own list. The first test that any choice passes decides. */
export function matchChoice<T extends { label: string; value?: string }>(said: string, choices: T[]): Match<T> {
  const words = nameWords(said);
  const numbers = numbersIn(said);
  const kind = kindNamed(said);
  // "Rahul M" is Rahul Mehta, and not Rahul Verma.
  const isInitial = (word: string, name: string): boolean =>
    words.length > 1 && /^[a-z]$/.test(word) && name.startsWith(word);
  const lists = (choice: T, word: string): boolean =>
    nameWords(choice.label).some((own) => same(word, own)) ||
    nameWords(leadingName(choice.label)).some((own) => isInitial(word, own) && !words.includes(own));
  const isWholeName = (name: string[]): boolean =>
    name.length === words.length && words.every((word, at) => same(word, name[at]));
  const numbered = (choice: T): boolean =>
    shortNumbersIn(said).every(
      (number) =>
        numbersIn(choice.label).some((own) => own.endsWith(number) && number.length > 2) ||
        shortNumbersIn(choice.label).includes(number),
    ) &&
    numbers.every((number) =>
      numbersIn(`${choice.label} ${choice.value ?? ''}`).some((own) => sameNumber(own, number)),
    );
  const explains = (choice: T, word: string): boolean => {
    const wordKind = kindNamed(stem(word));
    return lists(choice, word) || (wordKind !== undefined && kindsOf(leadingName(choice.label)).includes(wordKind));
  };
  const something = words.length + numbers.length > 0;

  const certain: ((choice: T) => boolean)[] = [
    (choice) => choice.label.toLowerCase() === said.toLowerCase(),
    (choice) =>
      kind === undefined && words.length > 0 && numbered(choice) && isWholeName(nameWords(leadingName(choice.label))),
    (choice) => kind === undefined && something && numbered(choice) && words.every((word) => lists(choice, word)),
    (choice) =>
      kind !== undefined &&
      numbered(choice) &&
      (kindsOf(leadingName(choice.label)).includes(kind) || words.every((word) => lists(choice, word))),
    (choice) => something && numbered(choice) && words.every((word) => explains(choice, word)),
    (choice) => said.length > 2 && choice.value?.toLowerCase() === said.toLowerCase(),
  ];
  for (const test of certain) {
    const [choice, ...rivals] = choices.filter(test);
    if (choice) return rivals.length === 0 ? { kind: 'one', choice } : { kind: 'unsure', choices: [choice, ...rivals] };
  }
  const near = choices.filter((choice) =>
    words.some((word) => nameWords(choice.label).some((own) => same(word, own) || close(word, own))),
  );
  return near.length > 0 ? { kind: 'unsure', choices: near } : { kind: 'none' };
}
