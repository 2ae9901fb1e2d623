import { KEY_WORDS } from './vocabulary/grammar.ts';

const LIST_NUMBER = /(?<=^|\s)\(?(\d\d?)[.)] +(?=\p{L})/gu;
const VERBS = 'pay|send|buy|sell|transfer|recharge';
const RUN_TOGETHER = new RegExp(
  String.raw`(?<=^|\s)(${VERBS})(?=(?:my|the|${KEY_WORDS.join('|')}|(?:rs)?\d[\d,.]*k?)(?:\s|$))`,
  'giu',
);

/** The numbers of "1. pay Jio 2. send…" are no amounts. They count as a list's only if they run from 1. */
function withoutListNumbers(text: string): string {
  const numbers = [...text.matchAll(LIST_NUMBER)];
  const opens = /(?:^|[:\n])\s*$/.test(text.slice(0, numbers[0]?.index));
  const isList = opens && numbers.length > 1 && numbers.every(([, number], at) => Number(number) === at + 1);
  return isList ? text.replace(LIST_NUMBER, '; ') : text;
}

/** Undoes what comes of typing in a hurry or in a list, before the text is cut into words. */
export function tidied(text: string): string {
  return withoutListNumbers(text).replace(RUN_TOGETHER, '$1 ');
}
