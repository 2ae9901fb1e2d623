// Which messages are questions for the books. None that asks for a change at the bank ever is.
import { localDate } from '../../../../shared/dates.ts';
import { isOfRows, type Query } from '../../../../shared/books/questions.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import { isKnownSubject, KNOWN_WORDS } from '../../../books/categories/subjects/subject-names.ts';
import { changes } from '../meanings.ts';
import { consistsOf, has, skip, startsAt, type Phrases } from '../phrases.ts';
import { readPlanAsk } from '../plan/asks.ts';
import { wordsOf } from '../plan/figures.ts';
import { isEnglishWord } from '../classifier/common-words.ts';
import { isOneEdit } from '../spelling.ts';
import type { Understanding } from '../understanding.ts';
import { given } from '../values/requests.ts';
import { MONTH } from '../vocabulary/numbers.ts';
import * as vocabulary from '../vocabulary/questions.ts';
import { readQuestion, type QuestionContext } from './question.ts';
import { Words } from './words.ts';

const LOOKS_ONLY = /^(?:SPENDING|BALANCE|TRANSACTIONS|BILLS_DUE|GOLD_HELD|PLAN)$/;
/** What the classifier takes a question for when it is of a kind that its examples lack. */
const MAY_BE_QUESTION = /^(?:unknown|money-question|past-payment|complaint|unsupported)$/;
const PAYS = /^(?:BILL_PAY|TRANSFER|GOLD_BUY)$/;
const MAX_FRAGMENT_WORDS = 6;
const MAX_HEADING_WORDS = 8;
const MAX_NAME_WORDS = 3;
const LEAST_MISSPELT = 5;
const MAX_YEARS_BACK = 5;
const MAX_ANSWER_WORDS = 20;
/** More unknown words than this are a sentence about something else. */
const MAX_SUBJECT_WORDS = 5;
const SECOND_QUESTION = /(?<=\b(?:how|what|when|which|who)\b.+),? and (?=(?:how|what|when|which|who)\b)/i;
const FORGETTING = /^(?:please )?(?:forget|change) what [“"']?(.+?)[”"']? means\.?$/iu;

export function questionRequest(question: string, query: Query): Request {
  return given({ type: 'SPENDING', query, source: query.accounts?.[0], question });
}

/** For a reading that was made of only some of the message's words. */
export function withWholeQuestion(read: Understanding, text: string): Understanding {
  const [only, another] = read.kind === 'requests' ? read.requests : [];
  if (only?.type !== 'SPENDING' || another) return read;
  const query = readQuestion(text, { today: localDate(new Date()), hint: only.query?.asks });
  return { kind: 'requests', requests: [questionRequest(text, query)] };
}

export function wordsToForget(text: string): string | undefined {
  return FORGETTING.exec(text)?.[1];
}

/** Those of the names that are in the text, and are not made of a question's own words, as "Credit card" is. */
export function namesToKeep(text: string, names: readonly string[]): string[] {
  const said = text.toLowerCase();
  return names.filter(
    (name) => said.includes(name.toLowerCase()) && !consistsOf(new Words(name).all, ...vocabulary.OF_ANY_QUESTION),
  );
}

/** Known, or a slip of one letter away from it. */
function isNearlyKnown(subject: string): boolean {
  const isSlip = (word: string): boolean =>
    word.length >= LEAST_MISSPELT &&
    !isEnglishWord(word) &&
    KNOWN_WORDS.some((known) => isOneEdit(word.toLowerCase(), known));
  return isKnownSubject(subject) || subject.split(' ').every((word) => isKnownSubject(word) || isSlip(word));
}

function onlyLooks(understood: Understanding): boolean {
  if (understood.kind === 'requests')
    return understood.requests.every(({ type, teach }) => LOOKS_ONLY.test(type) && !teach);
  if (understood.kind === 'follow-up') return understood.asks === 'same-for';
  return (
    understood.kind === 'reply' &&
    MAY_BE_QUESTION.test(understood.topic) &&
    !understood.schedule &&
    !understood.onCondition &&
    !understood.problem &&
    !understood.errands &&
    !/^(?:remind|request-money|not-received)$/.test(understood.meaning ?? '')
  );
}

/** Whether it is something that no bank's page shows, so that only the books can answer. */
function isOnlyInBooks({ asks, measure, amountMinor, by, subject, period, against }: Query, words: Words): boolean {
  const isSum = words.had(vocabulary.BY_TOTAL);
  switch (asks) {
    case 'afford':
      return amountMinor !== undefined || !words.had(vocabulary.BILLS);
    case 'owed':
      return measure === 'lent' || words.had(vocabulary.DEBTS);
    case 'balance':
      return by !== undefined || words.had(vocabulary.HOLDINGS);
    case 'savings':
      // With no days, "how much have I saved?" may well ask for a balance.
      return (
        period !== undefined ||
        by !== undefined ||
        [vocabulary.SAVINGS_RATE, vocabulary.A_MONTH, vocabulary.SPENDING, vocabulary.HOLDINGS].some((list) =>
          words.had(list),
        )
      );
    case 'compare':
      return words.had(vocabulary.COMPARING) || (against !== undefined && words.had(vocabulary.TREND));
    case 'smallest':
      return !words.had(vocabulary.BILLS) && !words.had(vocabulary.CARD) && words.had(vocabulary.PAST);
    case 'count':
      return subject !== undefined || period !== undefined;
    case 'upcoming':
    case 'list':
    case 'first':
    case 'last':
    case 'paid':
      return false;
    case 'total':
    case 'usual':
    case 'breakdown':
      return (
        by !== undefined ||
        (isSum && measure !== undefined && measure !== 'sent') ||
        (isSum && words.had(vocabulary.WITHDRAWN) && words.had(vocabulary.PAST)) ||
        (words.had(vocabulary.EARNING) && (subject ?? period) !== undefined)
      );
    default:
      return true;
  }
}

/** Whether it has a question's form, or is a heading such as "top merchants in May", and tells or orders nothing. */
function isPutAsQuestion({ asks }: Query, words: Words): boolean {
  if (words.had(vocabulary.ASKING) || startsAt(words.all, 0, vocabulary.AUXILIARY)) return true;
  const hasVerb = [vocabulary.TELLING, vocabulary.ORDERING, vocabulary.PAYING, vocabulary.SENDING].some((list) =>
    words.had(list),
  );
  // The "recharge" of "mobile recharge expenses" is a noun.
  const isOfSpending =
    words.had(vocabulary.EXPENSES) && !startsAt(words.all, 0, vocabulary.ORDERING) && !words.had(vocabulary.TELLING);
  return (
    asks.endsWith('budget') || ((!hasVerb || isOfSpending) && words.all.length <= MAX_HEADING_WORDS && asks !== 'owed')
  );
}

/** Whether known names come with days, a comparison or a total, in a message that neither orders nor tells anything. */
function isHeading(query: Query, words: Words, understood: Understanding): boolean {
  const { asks, period, by, except, minMinor } = query;
  const isUnplaced = understood.kind === 'reply' ? understood.topic === 'unknown' : understood.kind === 'follow-up';
  if (!isUnplaced || !isOfRows(asks) || minMinor !== undefined) return false;
  const isSummed = words.had(vocabulary.TOGETHER) || asks === 'average' || by !== undefined;
  const said = words.all.slice(skip(words.all, 0, isSummed ? vocabulary.NEEDING : vocabulary.WHOLE_QUESTION));
  const orders = [vocabulary.ORDERING, vocabulary.TELLING, vocabulary.URGING].some((list) => has(said, list));
  if (orders || (words.had(vocabulary.NOT) && !except)) return false;
  if (understood.kind !== 'reply') return isSummed && period !== undefined;
  const mayPay = understood.offered?.readings.some(changes) === true;
  return isSummed || (asks === 'compare' && words.had(vocabulary.OURS)) || (period !== undefined && !mayPay);
}

/**
 * Whether a message that the classifier took for something else is plainly a question about the household's own money.
 * Either every word of it is known, or it is framed as "how much did we spend…" is.
 */
function isPlainlyAsked(query: Query, words: Words, understood: Understanding, names: readonly string[]): boolean {
  const { asks, subject, except, period, by, measure } = query;
  const groups = [subject, except].flatMap((said) => said?.split(' and ') ?? []);
  const rest = groups.flatMap((group) => group.split(' '));
  if (asks.endsWith('budget') && !words.had(vocabulary.ASKING)) return rest.length <= MAX_NAME_WORDS;
  if (words.had(vocabulary.NOT_OF_THE_BOOKS)) return false;
  if (asks === 'afford')
    return words.had(vocabulary.AFFORD) ? isOnlyInBooks(query, words) : query.amountMinor !== undefined;
  if (asks === 'runway' || asks.endsWith('budget')) return words.had(vocabulary.OURS) || rest.length <= MAX_NAME_WORDS;
  if (words.had(vocabulary.SUPPOSING) || rest.length > MAX_SUBJECT_WORDS || rest.some((word) => /^\d/.test(word)))
    return false;

  const isOfPast = words.had(vocabulary.PAST) || period !== undefined || by !== undefined || query.ever === true;
  const isOurs = words.had(vocabulary.OURS) || period !== undefined || query.people !== undefined;
  const isRanked = /^(?:average|count|largest|smallest|share)$/.test(asks) || by !== undefined;
  const isSum = words.had(vocabulary.BY_TOTAL);
  const isFlow =
    words.had(vocabulary.SPENDING) ||
    (measure !== undefined && (measure !== 'sent' || isOfPast || words.had(vocabulary.PRESENT)));
  const isKnown = groups.every(
    (group) => isNearlyKnown(group) || names.some((name) => name.toLowerCase() === group.toLowerCase()),
  );
  if (asks === 'returns') return words.had(vocabulary.OURS) || query.people !== undefined;
  if (isKnown && (subject !== undefined || isFlow) && isHeading(query, words, understood)) return true;
  const isFramed =
    isOurs && (isSum || isRanked) && (isFlow || (asks === 'savings' && isOfPast)) && rest.length <= MAX_NAME_WORDS;
  const isOfPerson = asks === 'owed' && rest.length <= 2 && words.had(vocabulary.OWE);
  if (
    !isKnown &&
    !isFramed &&
    !isOfPerson &&
    !(asks === 'balance' && words.had(vocabulary.HOLDINGS) && rest.length <= MAX_NAME_WORDS)
  )
    return false;
  const isOfPlan = understood.kind === 'requests' && understood.requests.some(({ type }) => type === 'PLAN');
  if (understood.kind === 'requests' && !isOfPlan) return isOnlyInBooks(query, words);
  if (!isPutAsQuestion(query, words) || (words.had(vocabulary.NOT) && !except)) return false;

  const topic = understood.kind === 'reply' ? understood.topic : undefined;
  if (asks === 'upcoming')
    return (
      topic !== 'complaint' && (subject === undefined || words.had(vocabulary.OF_MONEY) || words.had(vocabulary.DUE))
    );
  if (!isOfRows(asks)) return isOurs || isOfPerson || (subject === undefined && asks !== 'balance');
  if (asks === 'why')
    return (
      period !== undefined || words.had(vocabulary.SPENDING) || (subject !== undefined && words.had(vocabulary.HIGH))
    );
  if (isOfPlan && !isOfPast && asks === 'breakdown') return false;
  if (isFramed || (asks === 'compare' && words.had(vocabulary.COMPARING) && words.had(MONTH))) return true;
  const isMeasured = isSum || isRanked || period !== undefined || asks === 'trend' || (asks === 'last' && isOfPast);
  if (topic === 'complaint' || topic === 'past-payment')
    return isMeasured && (subject !== undefined || isFlow || (isRanked && asks !== 'breakdown'));
  const isOfMoney = isFlow || words.had(vocabulary.OF_MONEY);
  if (subject === undefined) return isOfMoney ? isMeasured || (isFlow && isOurs) : isSum && period !== undefined;
  return isMeasured ? isOurs || isOfPast || isOfMoney || topic === 'unknown' : isOurs && isOfMoney;
}

/** Two questions in one sentence are of the same days, where only one of them names any. */
function withOnePeriod(parts: string[], today: string): string[] {
  const periods = parts.map((part) => (parts.length > 1 ? readQuestion(part, { today }).period : undefined));
  const name = periods.find(Boolean)?.name;
  return parts.map((part, at) => (name === undefined || periods[at] ? part : `${part.replace(/[?.]+$/, '')} ${name}`));
}

/** The sentences that ask, with any other that they lean on. */
function askingPart(text: string, today: string): string[] {
  const sentences = text.split(/(?<=[?!।]|(?<!\b(?:rs|vs|mr|mrs|dr|\w))\.)\s+/iu);
  const asks = (sentence: string): boolean =>
    [vocabulary.ASKING, vocabulary.SPENDING].some((list) => new Words(sentence).had(list));
  const asking = sentences.filter(asks).flatMap((sentence) => withOnePeriod(sentence.split(SECOND_QUESTION), today));
  const leans = (sentence: string): boolean => new Words(sentence).had(vocabulary.POINTING);
  if (asking.length > 1 && !asking.some(leans)) return asking;
  // In "We eat out a lot. How much did we spend in May?" the remark has the subject.
  const lacksSubject = asking.every((sentence) => {
    const { asks: kind, subject, measure, by } = readQuestion(sentence, { today });
    return /^(?:total|average|usual|count)$/.test(kind) && [subject, measure, by].every((each) => each === undefined);
  });
  const adds = (sentence: string): boolean => {
    const query = readQuestion(sentence, { today });
    const names = [query.subject ?? [], query.subject?.split(' ') ?? []].flat();
    return (
      Object.keys(query).some((key) => /period|except|people|accounts|undated/.test(key)) ||
      (lacksSubject && names.some(isKnownSubject))
    );
  };
  return [
    asking.length === 0 || asking.some(leans) ? text : sentences.filter((each) => asks(each) || adds(each)).join(' '),
  ];
}

/** A heading about the past, such as "premiums paid in 2026", orders nothing, however much it looks like a payment. */
function pastHeading(text: string, today: string, isPayment: boolean): Query | undefined {
  const words = new Words(text);
  // After a name, "recharge" and "transfer" are nouns.
  const isNoun =
    /^\S+(?: \S+)? (?:recharge|transfer) (?:in|during|last) /i.test(text) &&
    !startsAt(words.all, 0, vocabulary.ORDERING);
  const orders = (words.had(vocabulary.ORDERING) && !isNoun) || words.had(vocabulary.URGING);
  if (orders || words.all.length > MAX_ANSWER_WORDS) return undefined;
  const query = readQuestion(text, { today });
  const { asks, period, subject = '', minMinor } = query;
  if (!isOfRows(asks) || minMinor !== undefined || /\d/.test(subject)) return undefined;
  const hasEnded = period !== undefined && period.to < today;
  // "Airtel 2000" is a sum, and only the latest years are taken for years.
  const isSum = period !== undefined && Number(period.from.slice(0, 4)) < Number(today.slice(0, 4)) - MAX_YEARS_BACK;
  // "Gas bill paid" only tells.
  if (words.had(vocabulary.DONE) && (isPayment || period !== undefined)) return query;
  return hasEnded && !isSum && (isKnownSubject(subject) || subject.split(' ').length <= MAX_NAME_WORDS)
    ? query
    : undefined;
}

/** Whether it is about an earlier answer and says nothing of its own: "which one was the biggest?" */
export function onlyRefers(text: string, today: string): boolean {
  const { asks, subject, period, measure, people, accounts, undated, by } = readQuestion(text, { today });
  const own = [subject, period, measure, people, accounts, undated, by];
  const words = new Words(text);
  return isOfRows(asks) && words.had(vocabulary.REFERRING) && !words.had(vocabulary.OF_ITS_OWN) && !own.some(Boolean);
}

/** Reads the whole message as a question where the classifier saw one in it, or where it plainly is one. */
export function withQuestion(
  read: Understanding,
  text: string,
  today: string,
  known: Pick<QuestionContext, 'owners' | 'names'> = {},
): Understanding {
  const requests = read.kind === 'requests' ? read.requests : [];
  const opens = (list: Phrases, words: Words): boolean =>
    startsAt(words.all, skip(words.all, 0, vocabulary.FOLLOWING), list);
  const isErrand = requests.length === 1 && requests[0]?.type === 'ERRAND';
  const isSetting = read.kind === 'reply' && read.meaning === 'change-schedule';
  const pays = requests.length > 0 && requests.every(({ type }) => PAYS.test(type));
  const mayPay = read.kind === 'reply' && read.offered?.readings.includes('pay-bill') === true;
  const heading = pays || mayPay ? pastHeading(text, today, pays) : undefined;
  if (heading) return { kind: 'requests', requests: [questionRequest(text, heading)] };
  if (!onlyLooks(read) && !isErrand && !isSetting) return read;
  const words = new Words(text);
  const isBudget =
    (words.had(vocabulary.BUDGET) || words.had(vocabulary.KEEP_UNDER)) &&
    !words.had(vocabulary.PAYING) &&
    !words.had(vocabulary.SENDING);
  if ((isErrand && !opens(vocabulary.HOW_MUCH, words) && !isBudget) || (isSetting && !isBudget)) return read;
  const planAsk = readPlanAsk(wordsOf(text));
  if (planAsk && !isBudget && !(planAsk.kind === 'tip' && words.had(vocabulary.PAST))) return read;
  const own = requests.filter(({ type }) => type === 'SPENDING');
  if (own.length > 0 && own.length < requests.length && text.split(/[?.] /).length > 1) return read;
  const asked = askingPart(text, today).map((part, at) =>
    questionRequest(part, readQuestion(part, { today, ...known, hint: own[at]?.query?.asks })),
  );
  const isQuestion = own.length === requests.length && own.length > 0;
  if (!isQuestion && !asked.every(({ query }) => query && isPlainlyAsked(query, words, read, known.names ?? [])))
    return read;
  const unsure = asked.some(
    ({ query }) => query?.undated !== undefined || (query?.subject?.split(' ').length ?? 0) > MAX_SUBJECT_WORDS,
  );
  // A later sentence that only gives other days is still about the subject of the first.
  const subject = asked[0]?.query?.subject;
  for (const request of asked.slice(1)) {
    const { query, question = '' } = request;
    if (!subject || query?.asks !== 'compare' || (query.subject ?? query.measure)) continue;
    Object.assign(request, {
      query: { ...query, subject },
      question: `${question.replace(/[?.]+$/, '')} on ${subject}`,
    });
  }
  return { kind: 'requests', requests: asked, ...(unsure && { unsure }) };
}

/**
 * Whether a message only changes the question before it: "and last month?", "by person". With `isAwaited` it may also
 * be the names or the days that FinPilot asked for.
 */
export function isFollowUp(
  text: string,
  understood: Understanding,
  context: QuestionContext & { after: Query },
  isAwaited: boolean,
): boolean {
  const words = new Words(text);
  const { all } = words;
  const isLed = startsAt(all, 0, vocabulary.FOLLOWING);
  const isWhole =
    has(all, vocabulary.WHOLE_QUESTION) &&
    !words.had(vocabulary.POINTING) &&
    !(context.after.people && words.had(vocabulary.THIRD_PERSON));
  const { after, today } = context;
  const alone = readQuestion(text, { today });
  const isSum =
    /^(?:afford|set-budget)$/.test(after.asks) &&
    consistsOf(all, vocabulary.A_SUM, vocabulary.FILLER, vocabulary.FOLLOWING);
  if (isSum && has(all, vocabulary.A_FIGURE) && !has(all, vocabulary.ORDERING))
    return understood.kind !== 'requests' || onlyLooks(understood);
  const isDropping = understood.kind === 'reply' && understood.topic === 'negated' && alone.except !== undefined;
  if (
    (!onlyLooks(understood) && !isDropping) ||
    (has(all, vocabulary.ORDERING) && !has(all, vocabulary.ASKING)) ||
    (isWhole && !(isLed && !alone.period && isOfRows(alone.asks)))
  )
    return false;
  if (isAwaited)
    return (
      all.length <= MAX_ANSWER_WORDS &&
      !words.had(vocabulary.ASKING) &&
      !words.had(vocabulary.SPENDING) &&
      (alone.period === undefined || after.undated !== undefined)
    );
  if (readPlanAsk(wordsOf(text)) && !consistsOf(all, vocabulary.WHY, vocabulary.FILLER)) return false;
  if (onlyRefers(text, today)) return true;
  if (isLed || (words.had(vocabulary.POINTING) && words.had(vocabulary.ASKING)))
    return all.length <= MAX_ANSWER_WORDS && (alone.subject?.split(' ').length ?? 0) <= MAX_SUBJECT_WORDS;
  if (context.after.people && words.had(vocabulary.THIRD_PERSON)) return true;
  // After a chart, "why was October so high?" is about what it showed.
  const wasCharted = after.by === 'month' || /^(?:average|usual|trend)$/.test(after.asks);
  const isOwn =
    alone.asks === 'why' ? !wasCharted : alone.by !== undefined || !/^(?:total|breakdown|compare)$/.test(alone.asks);
  if (alone.period && isOwn && !(alone.asks === 'why' && alone.period.name === 'this month')) return false;
  const isBare =
    alone.subject === undefined &&
    alone.measure === undefined &&
    isOfRows(alone.asks) &&
    !words.had(vocabulary.OF_ITS_OWN);
  const isName = understood.kind === 'follow-up' || startsAt(all, 0, vocabulary.BEFORE_NAME);
  return all.length <= MAX_FRAGMENT_WORDS && ((isBare && !consistsOf(all, vocabulary.FILLER)) || isName);
}
