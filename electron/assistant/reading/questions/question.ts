// Reads a question about the household's money as one query. Each reader takes the words that it uses, and what none
// takes is the subject, so a word that is not understood can never be lost.
import { isOfRows, type Query } from '../../../../shared/books/questions.ts';
import { isDescriptive, isKnownSubject } from '../../../books/categories/subjects/subject-names.ts';
import { consistsOf, findAll, without } from '../phrases.ts';
import { soFar } from '../values/periods.ts';
import { given } from '../values/requests.ts';
import * as vocabulary from '../vocabulary/questions.ts';
import { takeAsk, takeMeasure, TIME_GROUPS } from './asks.ts';
import { takeBounds, takeSum } from './figures.ts';
import { followedUp } from './follow-up.ts';
import { takeExcept, takeParties } from './parties.ts';
import { takeBudget, takeStanding } from './standing.ts';
import { isYardstick, joined, periodBefore, sidesOf, takeTimes, yearBefore, type Times } from './times.ts';
import { Words } from './words.ts';

export interface QuestionContext {
  today: string;
  /** What the classifier took it for. */
  hint?: Query['asks'] | undefined;
  /** Of the books' accounts. */
  owners?: readonly string[];
  /** The names of the accounts themselves. */
  accounts?: readonly string[];
  /** Other names in the books, which may hold a question's words. */
  names?: readonly string[];
  /** The question that this one leans on. */
  after?: Query | undefined;
}

const BACKGROUND =
  /^(.+?)(?:[,;:]|\.{2,}| [-–—]| so) +(?:(?:so|but) )?((?:how|what|which|when|did|have|has|are|is|was|were|show|tell)\b.+)$/iu;

/** Only what the words say. */
type Said = Partial<Query>;

function withTimes(said: Said, words: Words, times: Times, { today, after }: QuestionContext): Said {
  const { found, undated, weekdays } = times;
  const [first, second, third] = found;
  const all = { ...said, undated, weekdays, ever: (times.ever && !first && !undated) || undefined };
  const isAhead = said.asks === 'upcoming' || said.asks === 'afford' || said.asks?.endsWith('budget');
  const period =
    first &&
    (isAhead
      ? { from: first.stretch.from, to: first.stretch.to, name: first.stretch.name }
      : soFar(first.stretch, today));
  const isWeighed = said.asks === 'compare' || said.asks === 'why';
  if (after?.period && !second) {
    const other =
      times.against === 'year-before' ? yearBefore(after.period) : times.against && periodBefore(after.period, today);
    const isOther = said.asks === 'compare' || (first !== undefined && isYardstick(words, first.span));
    if (isWeighed && (other ?? (isOther && period))) return { ...all, period: after.period, against: period ?? other };
    if (other && !period) return { ...all, period: other };
  }
  const whole = second && joined(times, today);
  if (whole && (third ?? !isWeighed) && !words.had(vocabulary.COMPARING_TWO))
    return {
      ...all,
      asks: isWeighed ? 'total' : said.asks,
      period: whole,
      by: said.by ?? (first?.stretch.unit === 'month' ? 'month' : undefined),
    };
  if (third) return { ...all, undated: found.map(({ span }) => words.text(span)).join(', ') };
  if (second || times.against) {
    const isPlain = said.asks === undefined || ['total', 'breakdown', 'trend', 'usual'].includes(said.asks);
    return { ...all, asks: isPlain ? 'compare' : said.asks, ...sidesOf(words, times, today) };
  }
  const isSet =
    said.asks === 'compare' ||
    (first !== undefined && isYardstick(words, first.span) && words.had(vocabulary.COMPARING));
  // Two subjects or two people are compared over one period, and the caller knows whether there are two.
  const isOfTwo = [said.subject?.split(' and '), said.people, said.accounts].some((list) => (list?.length ?? 0) > 1);
  const namesOther = first !== undefined && isYardstick(words, first.span);
  if (isSet && !undated && (namesOther || !isOfTwo)) return { ...all, ...sidesOf(words, times, today) };
  return { ...all, period };
}

function takeAfford(words: Words, context: QuestionContext): Said | undefined {
  if (!words.take(vocabulary.AFFORD) && !(words.has(vocabulary.CAN_BUY) && words.has(vocabulary.A_FIGURE)))
    return undefined;
  const amountMinor = takeSum(words);
  const times = takeTimes(words, context.today, false);
  const per = words.take(vocabulary.A_MONTH) || words.has(vocabulary.EMI) ? 'month' : undefined;
  return withTimes(
    { asks: 'afford', amountMinor, per, subject: takeParties(words, {}, false).subject },
    words,
    times,
    context,
  );
}

/** Takes all that is left. A verb may be the subject: what was "withdrawn" is cash. */
function takeNames(words: Words, context: QuestionContext, { measure }: Said, isPaidToCard: boolean): Said {
  const isCash = words.take(vocabulary.WITHDRAWN);
  words.take(vocabulary.OF_FOLLOWING);
  if (measure === 'lent' || measure === 'borrowed') words.take(vocabulary.ANYONE);
  if (isPaidToCard) words.take(vocabulary.CARD);
  const [including] = findAll(words.left, vocabulary.INCLUDING);
  words.take(vocabulary.INCLUDING);
  const parties = takeParties(words, context, measure === 'sent' || measure === 'moved');
  const isAdded =
    including && words.left.slice(0, including.from).every(({ kind }) => kind === 'gap' || kind === 'mark');
  const isBesideSpending = (isAdded && (measure ?? 'sent') === 'sent') || words.had(vocabulary.SPENDING_BESIDE);
  const implied = isPaidToCard
    ? 'card bill'
    : isBesideSpending
      ? 'all spending'
      : isCash && !parties.subject
        ? 'cash'
        : measure === 'income' && !parties.subject && words.had(vocabulary.TAKE_HOME)
          ? 'salary'
          : undefined;
  const subject = [implied, parties.subject].filter(Boolean).join(' and ');
  return { ...parties, subject: subject === '' || subject === 'all spending' ? undefined : subject };
}

/** What "sent", "paid" and "received" come to, once it is known who and what is named. */
function withDirection(said: Said, words: Words): Said {
  const { measure, subject, people, accounts, to, asks, by } = said;
  const sends = words.had(vocabulary.SENDING);
  if (subject !== undefined) {
    if (to !== undefined) return { ...said, to: undefined, subject: `${subject} ${to}` };
    return measure === 'sent' && asks === 'paid' ? { ...said, measure: undefined } : said;
  }
  const sender = measure === 'received' ? people?.find((name) => words.isAfter('from', name)) : undefined;
  if (sender !== undefined)
    return { ...said, measure: 'moved', people: [sender], to: people?.find((name) => name !== sender) };
  if (to !== undefined || (sends && (people ?? accounts))) return { ...said, measure: 'moved' };
  if (asks === 'largest' && !measure && words.had(vocabulary.PURCHASE)) return { ...said, measure: 'bought' };
  return measure === 'sent' && !sends && by !== 'merchant' ? { ...said, measure: undefined } : said;
}

/** A question that names only an amount asks for the transactions, and a list with no subject has money in as well as out. */
function withListing(said: Said, words: Words, hint: QuestionContext['hint']): Said {
  const { minMinor, maxMinor, by, subject } = said;
  const isBounded = (minMinor ?? maxMinor) !== undefined;
  if (isBounded && TIME_GROUPS.includes(by) && !words.had(vocabulary.ANY_ROW)) return { ...said, ofGroups: true };
  const isOneSum = isBounded && minMinor === maxMinor && /^(?:breakdown|usual|why)?$/.test(said.asks ?? '');
  const isOpen = said.asks === undefined && (hint === 'list' || (isBounded && !words.had(vocabulary.BY_TOTAL)));
  if (said.asks !== 'list' && !isOneSum && !isOpen) return said;
  const isOfSpending = subject !== undefined || words.had(vocabulary.SPENDING) || words.had(vocabulary.PURCHASE);
  const measure = words.had(vocabulary.DEBITS) ? 'sent' : 'any';
  return { ...said, asks: 'list', measure: said.measure ?? (isOfSpending ? undefined : measure) };
}

/** The order matters: the "last" of "last month" must be gone before "last" can mean the last time. */
function takeAll(words: Words, context: QuestionContext): Said {
  const { today, hint } = context;
  const afford = takeAfford(words, context);
  if (afford) return afford;
  if (words.has(vocabulary.RUNWAY)) return { asks: 'runway' };
  const budget = takeBudget(words);
  const isLeftOver = !budget && words.take(vocabulary.LEFT_AFTER);
  const bounds = takeBounds(words);
  const times = takeTimes(words, today, words.has(vocabulary.COMPARE_VERB), context.after?.period);
  // What is left of "the month of May".
  for (const { from, to } of findAll(words.all, vocabulary.MONTH_OF))
    if (times.found.some(({ span }) => span.from === to || span.from === to - 1)) words.drop({ from, to });
  const except = takeExcept(words);
  words.take(vocabulary.FOR_THE_HOUSEHOLD);
  const standing = budget ?? takeStanding(words, isLeftOver ? 'savings' : hint);
  const isPaidToCard = !standing && words.has(vocabulary.TO_THE_CARD) && !words.has(vocabulary.INTEREST);
  const asked = budget ? {} : takeAsk(words, times, hint);
  if (standing) {
    const names = takeNames(words, context, standing, false);
    return withTimes(
      {
        ...asked,
        ...bounds,
        except,
        ...names,
        ...standing,
        ...withinStanding({ ...asked, ...given({ by: standing.by }) }),
      },
      words,
      times,
      context,
    );
  }
  const measure = takeMeasure(words);
  const exact = takeSum(words);
  if (exact !== undefined) words.take(vocabulary.ONE_ROW);
  const names = takeNames(words, context, { measure }, isPaidToCard);
  const said: Said = {
    ...asked,
    ...(exact === undefined ? bounds : { minMinor: exact, maxMinor: exact }),
    except,
    measure,
    ...names,
  };
  if (said.by === 'account' && words.had(vocabulary.WHICH_CARD)) said.accounts ??= ['cards'];
  return withTimes(withListing(withDirection(said, words), words, hint), words, times, context);
}

/** What "average", "trend" and "which month" mean beside a question such as that of the savings rate. */
function withinStanding({ asks, by, per }: Said): Said {
  return {
    by: by ?? (asks === 'trend' ? 'month' : undefined),
    per: per ?? (asks === 'average' ? 'month' : undefined),
  };
}

/** The "steep" of "the bill seems steep". */
function takeRemarks(words: Words): void {
  for (const { from, to } of findAll(words.left, vocabulary.SEEMING)) {
    const next = words.left[to + 1];
    const isLast = next === undefined || next.kind === 'mark';
    const remark = words.left[to];
    if (isLast && remark?.kind === 'word' && !remark.named && !isKnownSubject(remark.text))
      words.drop({ from, to: to + 1 });
  }
}

/** "Need the rent total for my HRA claim" is about rent. With no other subject, "for tax filing" is the subject. */
function takePurpose(words: Words): void {
  const purposes = findAll(words.left, vocabulary.PURPOSE);
  const plain = [vocabulary.FILLER, vocabulary.PAYING, vocabulary.SENDING, vocabulary.NEEDING].flatMap((list) =>
    findAll(words.left, list),
  );
  const hasSubject =
    words.has(vocabulary.INTEREST) ||
    without(words.left, [...purposes, ...plain]).some(
      ({ kind, text }) => kind === 'word' && isKnownSubject(text) && !isDescriptive(text),
    );
  if (hasSubject) words.drop(...purposes);
  const [needing] = findAll(words.left, vocabulary.NEEDING);
  const isLead = needing?.from === 0 && !/^(?:to|vs|versus|and|or)$/.test(words.all[needing.to]?.word ?? '');
  if (isLead && !words.has(vocabulary.BUDGET)) words.drop(needing);
}

/**
 * In "we are planning a holiday, what did we spend on travel?" only the second clause asks. The first is passed over
 * only where the second says by itself what it is about, so that no total is widened.
 */
export function readQuestion(text: string, context: QuestionContext): Query {
  const [, lead, asking] = BACKGROUND.exec(text) ?? [];
  if (lead === undefined || asking === undefined) return readClause(text, context);
  const [before, words] = [new Words(lead), new Words(asking)];
  const isApart =
    before.had(vocabulary.STATING) &&
    ![vocabulary.HOW_MUCH, vocabulary.EXCEPT].some((list) => before.had(list)) &&
    ![vocabulary.POINTING, vocabulary.THIRD_PERSON].some((list) => words.had(list));
  const alone = readClause(asking, { ...context, after: undefined, hint: undefined });
  const isWhole = isOfRows(alone.asks) ? alone.subject !== undefined : /^(?:savings|net-worth)$/.test(alone.asks);
  if (!isApart || !isWhole) return readClause(text, context);
  const { period, undated, accounts } = readClause(lead, { ...context, after: undefined });
  const query = readClause(asking, { ...context, hint: undefined });
  const isDated = [alone.period, alone.undated, alone.ever].some(Boolean) || !before.had(vocabulary.PAST);
  return given({ ...query, ...(!isDated && given({ period, undated })), accounts: query.accounts ?? accounts });
}

function readClause(text: string, context: QuestionContext): Query {
  const { owners = [], accounts = [], names = [], after } = context;
  const words = new Words(text, [...vocabulary.WHOLE_SUBJECTS, ...owners, ...accounts, ...names]);
  const isOfThem = after?.people !== undefined && words.take(vocabulary.THIRD_PERSON);
  takeRemarks(words);
  takePurpose(words);
  if (after) words.take(vocabulary.ADDING);
  // "How much was that in total?" adds up the same days, where "and in total?" asks for all of them.
  if (after && (words.had(vocabulary.POINTING) || words.had(vocabulary.HOW_MUCH))) words.take(vocabulary.IN_SUM);
  const isSum = after && /^(?:afford|set-budget)$/.test(after.asks) && !words.has(vocabulary.ASKING_AGAIN);
  const amountMinor = isSum ? takeSum(words) : undefined;
  const said = takeAll(words, context);
  if (after && amountMinor !== undefined)
    return given({ ...after, amountMinor, shift: undefined, per: said.per, subject: said.subject ?? after.subject });
  if (after && consistsOf(words.all, vocabulary.FOLLOWING, vocabulary.ONLY_ME) && words.had(vocabulary.SPEAKER_WORD))
    said.people = ['me'];
  if (after) return followedUp(after, isOfThem ? { ...said, people: after.people } : said, words);
  const isNamed = [said.subject, said.measure].some(Boolean) || words.had(vocabulary.BY_TOTAL);
  const asks = said.asks ?? (isNamed ? 'total' : 'breakdown');
  return given({ ...said, asks });
}
