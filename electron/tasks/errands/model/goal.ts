import { t } from '../../../../shared/language.ts';
import { formatMoney, money, type Money } from '../../../../shared/money.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import { capitalised } from '../../../../shared/text.ts';
import { nameWords } from '../../../../shared/text/names.ts';
import { strangeWords } from '../../../bank/find/link-words.ts';
import type { PageElement } from '../../../bank/page/page-state.ts';

const LOOKS = /^(show|view|see|list|find|look|check|read|tell|what|which|when|where|how|is|are|do|does)\b/i;
/** Words that say nothing of what an errand is about. */
const COMMON = new Set(
  `for to from in on with at new me it this that last next month year day please get open order request download make
  start set up apply create book bank online now`.split(/\s+/),
);

/** Whether the errand only asks to read something. Such an errand never gets an approval dialog, so it cannot send. */
export function onlyLooks({ goal = '' }: Request): boolean {
  return LOOKS.test(goal);
}

export function sumAsked({ amount }: Request): Money | undefined {
  return amount?.kind === 'exact' ? money(amount.minor, amount.currency) : undefined;
}

export function errandTitle(request: Request): string {
  const sum = sumAsked(request);
  return `${capitalised(request.goal ?? t`an errand`)}${sum ? ` (${formatMoney(sum)})` : ''}`;
}

/** All that the user has said for this errand. Nothing else may be typed into the bank's pages. */
function usersWords({ goal = '', extras = {} }: Request): string[] {
  return [goal, ...Object.values(extras)];
}

function wordsOf(text: string): string {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}]+|\d+(?:[.,]\d+)*/gu) ?? []
  ).join(' ');
}

/** Whether the text is a run of whole words that the user said. */
export function wasSaid(text: string, request: Request): boolean {
  const words = wordsOf(text);
  return words !== '' && usersWords(request).some((said) => ` ${wordsOf(said)} `.includes(` ${words} `));
}

/** What the text is about, with the initials by which a bank may shorten it: "fixed deposit" gives "fd" too. */
export function topicsOf(text: string): string[] {
  const words = nameWords(text).filter((word) => !COMMON.has(word) && word.length > 1);
  const initials = words.slice(1).map((word, at) => `${words[at]?.[0] ?? ''}${word[0] ?? ''}`);
  return [...new Set([...words.map((word) => word.replace(/(?<=\p{L}{3})s$/u, '')), ...initials])];
}

/** Whether the page's words have anything to do with what was asked. */
export function concerns(text: string, { goal = '' }: Request): boolean {
  const [asked, said] = [topicsOf(goal), topicsOf(text)];
  const whole = [...nameWords(goal), ...nameWords(text)];
  const verb = nameWords(goal)[0];
  return (
    asked.some((topic) => said.includes(topic) && (topic.length > 2 || whole.includes(topic))) ||
    (verb !== undefined && nameWords(text).includes(verb))
  );
}

/** Whether a link has words that are neither usual in a bank's menu nor in the errand's goal. */
export function hasStrangeWords(link: PageElement, { goal = '' }: Request): boolean {
  const topics = [...topicsOf(goal), ...nameWords(goal)];
  return strangeWords(link.name).some((word) => !topics.some((topic) => word.startsWith(topic)));
}
