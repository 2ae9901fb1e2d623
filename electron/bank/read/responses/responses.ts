import type { Currency } from '../../../../shared/money.ts';
import { matchButton, soleButton } from '../../find/matching.ts';
import { secretField, signInForm } from '../../find/page-kinds.ts';
import { BUTTONS, fieldFit, FIELDS, fit, STRONG_FIT } from '../../find/vocabulary.ts';
import type { PageElement, PageState, TextBlock } from '../../page/page-state.ts';
import { readFacts, type Facts } from '../text/facts.ts';
import { sumsIn } from '../text/figures-in-text.ts';
import { claimsSuccess, isSentence, quoteOf, senseOf, statesFailure } from './sentences.ts';
import { doubtIn, offersAnother } from './small-print.ts';

/** What the bank's page seems to say in answer to a submit. It chooses what to try, and never settles a payment. */
export type BankResponse =
  /** `button` is absent where the way to confirm has no words. `doubt` quotes why the bank may not be waiting for it. */
  | { kind: 'review'; facts: Facts; button: PageElement | undefined; doubt: string | undefined }
  /** It will send a code once this is pressed. */
  | { kind: 'sends-code'; facts: Facts; button: PageElement }
  | { kind: 'confirm'; message: string; facts: Facts; doubt: string | undefined }
  | { kind: 'secret'; facts: Facts; complaint: string | undefined }
  /** It says that it is done, or with `pending` that it is accepted, queued or scheduled. */
  | { kind: 'receipt'; message: string; facts: Facts; pending: boolean }
  /** The bank says that it will not do it, and nothing on the page says otherwise. */
  | { kind: 'refusal'; message: string }
  | { kind: 'lapsed' }
  | { kind: 'signed-out' }
  /** An error that does not say whether anything was done. */
  | { kind: 'trouble'; message: string }
  | { kind: 'unrecognised'; reference?: string; message?: string };

const REVIEW = /\b(review|confirm|verify|check|are you sure|about to|preview|summary)\b/i;
const WAY_BACK = /^\W*(cancel|abort|discard|not now|edit|(go )?back)\W*$/i;
const SENDS_CODE = /^\W*(get|send|generate|request)\b.{0,12}\b(otp|code|one.time password)\W*$/i;
const LAPSED = /\b(quote|price|rate)\b.{0,40}\b(has expired|expired|lapsed|no longer|ran out)\b/i;
const REFERENCE =
  /\b(?:ref(?:erence)?|utr|rrn|(?:confirmation|transaction|txn|receipt|order|acknowledge?ment|request|ticket)(?= ?(?:number|no|id|code|#)))\b\.? ?(?:number|no|id|code)?\.? ?(?:is|:|#|-)* ?#?((?=[a-z/-]*\d)[a-z\d][a-z\d/-]{3,39})\b/i;

/** Anything longer is small print. */
const MAX_MESSAGE = 600;

function referenceIn(facts: Facts, news: TextBlock[]): string | undefined {
  const labelled = /^#?((?=\S*\d)[\w/-]{3,40})(?:\s|\.?$)/.exec(facts.reference ?? '')?.[1];
  const reference = labelled ?? news.map((block) => REFERENCE.exec(block.text)?.[1]).find(Boolean);
  return reference && news.some((block) => block.text.includes(reference)) ? reference : undefined;
}

/** `complaints` are the messages in which a refusal would stand. `asking`: the page offers a way to confirm. */
function outcomeIn(messages: string[], complaints: string[], facts: Facts, asking: boolean): BankResponse | undefined {
  const sense = senseOf(messages, complaints, asking);
  if (!sense) return undefined;
  const { kind, message } = sense;
  if (kind === 'done' || kind === 'pending') return { kind: 'receipt', message, facts, pending: kind === 'pending' };
  return kind === 'mixed' ? { kind: 'unrecognised', message } : { kind, message };
}

/** A sentence's figures: its one sum is the amount; of several, the largest is the total. */
function sentenceFacts(sentence: string): Facts {
  const sums = sumsIn(sentence.replace(/\bbalance\b.*/i, '')).sort((a, b) => b.minor - a.minor);
  return sums.length > 1 ? { total: sums[0] } : sums.length === 1 ? { amount: sums[0] } : {};
}

function withSentence(facts: Facts, sentences: TextBlock[]): Facts {
  if (facts.amount ?? facts.total) return facts;
  return { ...sentenceFacts(sentences.find((block) => sumsIn(block.text).length > 0)?.text ?? ''), ...facts };
}

/** On a layer that shows one payment and nothing else, the largest sum is what it comes to, however it is labelled. */
function largestSum(blocks: TextBlock[]): TextBlock {
  const priced = blocks.filter(
    (block, index) =>
      !/\b(balance|rate|price|limit)\b|(\/|per )\s?g/i.test(`${blocks[index - 1]?.text ?? ''} ${block.text}`),
  );
  const size = (block: TextBlock): number => sumsIn(block.text)[0]?.minor ?? 0;
  return priced.toSorted((a, b) => size(b) - size(a))[0] ?? { kind: 'text', text: '' };
}

export function hasLapsed(page: PageState): boolean {
  return page.text.some((block) => LAPSED.test(block.text) && !/\b(if|when|once|after)\b/i.test(block.text));
}

/** Reads a message that the page put in an alert() box. */
function readAlert(message: string): BankResponse {
  const reference = referenceIn({}, [{ text: message, kind: 'alert' }]);
  const facts = { ...sentenceFacts(message), reference };
  return (
    outcomeIn([message], [message], facts, false) ?? { kind: 'unrecognised', reference, message: quoteOf([message]) }
  );
}

/** Whether the page newly asks to be confirmed, and by which button. */
function invitation(
  before: PageState,
  after: PageState,
  editable: boolean,
  asks: TextBlock[],
): { invites: boolean; button?: PageElement } {
  // Only new controls count, so that the page just confirmed is never taken for a second review.
  const fresh = after.elements.filter(
    (element) => !before.elements.some(({ id, name }) => id === element.id && name === element.name),
  );
  const worded = asks.some((block) => block.kind !== 'alert');
  const layer = after.covered === true && before.covered !== true;
  // A new overlay with a way to go back is asking for confirmation, whatever its heading and its other button say.
  const asking = worded || (layer && fresh.some(({ name }) => WAY_BACK.test(name)));
  const matched = matchButton('confirm', fresh);
  const [button, rival] = matched.length === 0 && asking ? soleButton('confirm', fresh) : matched;
  const layered = layer && (asking || fit(BUTTONS.confirm, button?.name ?? '') >= STRONG_FIT);
  const named = /\bconfirm\b/i.test(button?.name ?? '') && !before.elements.some(({ name }) => name === button?.name);
  // A review may open beneath a form that stays on show, and must then say so both in its text and on its button.
  if (button) return { invites: !rival && (editable ? worded && named : worded || named || layered), button };
  const wordless = fresh.some(
    (element) => !element.inMenu && (element.role === 'canvas' || (element.role === 'button' && element.name === '')),
  );
  return { invites: (worded || layer) && wordless && !editable };
}

/** Only text that was not there `before` counts, so that a standing notice is never taken for an answer. */
export function readResponse(before: PageState, after: PageState, currency: Currency): BankResponse {
  if (after.dialog) {
    const { kind, message } = after.dialog;
    if (kind !== 'confirm') return readAlert(message);
    return { kind, message, facts: sentenceFacts(message), doubt: doubtIn([message], true) };
  }
  const old = new Set(before.text.map((block) => block.text));
  const news = after.text.filter((block) => block.kind !== 'control' && block.kind !== 'cell' && !old.has(block.text));
  const facts = readFacts(after, currency);
  const alerts = news.filter((block) => block.kind === 'alert').map((block) => block.text);
  const secret = secretField(after);
  const signIn = signInForm(after);
  if (signIn && (signIn.username ?? !secret)) return { kind: 'signed-out' };
  const sender = after.elements.find(
    ({ name, role, inMenu }) =>
      role === 'button' && !inMenu && SENDS_CODE.test(name) && !before.elements.some((old) => old.name === name),
  );
  // If the box for the code is already there, the button may send another code, and only the user should press that.
  const isSent = secret && news.some(({ text }) => /\bsent\b/i.test(text));
  if (sender && !isSent && !news.some(({ text }) => claimsSuccess(text) || statesFailure(text)))
    return { kind: 'sends-code', facts, button: sender };
  if (
    secret &&
    (secret.secret === 'otp' ||
      !secretField(before) ||
      !before.elements.some((element) => element.role === 'textbox' && !element.secret))
  ) {
    return { kind: 'secret', facts, complaint: alerts[0] };
  }

  const reference = referenceIn(facts, news);
  const editable = after.elements.some(
    (element) => element.role === 'textbox' && !element.disabled && fieldFit(FIELDS.amount, element) >= STRONG_FIT,
  );
  const asks = news.filter((block) => REVIEW.test(block.text));
  const { invites, button } = invitation(before, after, editable, asks);
  const formStands = after.elements.some((element) => element.role === 'textbox');
  const messages = news.map(({ text }) => text).filter((text) => text.length < MAX_MESSAGE);
  // An old site draws its heading as plain text, which then comes first.
  const prominent = news
    .filter(({ kind, text }, at) => kind !== 'text' || (at === 0 && !isSentence(text)))
    .map(({ text }) => text);
  const complaints = invites
    ? alerts.filter((text) => !/\b(may|if|will)\b/i.test(text))
    : formStands || messages.some(statesFailure)
      ? [...alerts, ...messages]
      : prominent;
  // Beside a form, a label such as "To" is followed by its next label, and not by a value.
  const { amount, fee, tax, total, grams, rate } = facts;
  const stated = formStands ? { amount, fee, tax, total, grams, rate } : facts;
  const claims = news.filter(({ text }) => claimsSuccess(text));
  const outcome = outcomeIn(messages, complaints, { ...withSentence(stated, claims), reference }, invites);

  // A page that says it is done and also offers Confirm is treated as neither a receipt nor a review.
  const confirmable = invites && /\bconfirm\b/i.test(button?.name ?? '') && reference === undefined;
  if (outcome?.kind === 'receipt') return confirmable ? { kind: 'unrecognised', message: outcome.message } : outcome;
  if (hasLapsed(after)) return { kind: 'lapsed' };
  if (outcome) return outcome;
  if (!invites || reference !== undefined || offersAnother(messages, button?.name))
    return { kind: 'unrecognised', reference, message: quoteOf(messages) };
  const shown = withSentence(facts, [...asks, ...(after.covered ? [largestSum(news)] : [])]);
  return { kind: 'review', facts: shown, button, doubt: doubtIn(messages, asks.length > 0) };
}
