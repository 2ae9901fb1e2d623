// Which of the steps that were shown sends the form, and which after it belong to the bank's reviews.
import { looksLikeCommit } from '../../../bank/find/commits.ts';
import { isMenuLink } from '../../../bank/find/menu-links.ts';
import { readResponse, type BankResponse } from '../../../bank/read/responses/responses.ts';
import { isSecret, maySend, type ShownStep } from './shown-steps.ts';

const MAX_REVIEWS = 3;

export interface Sending {
  /** The place of the press that sends the form. Undefined if the steps stop short of it. */
  at: number | undefined;
  /** How many of the steps to keep. */
  length: number;
}

function isPress({ kind }: ShownStep): boolean {
  return kind !== 'fill';
}

export function responseTo({ state, after }: ShownStep): BankResponse {
  return readResponse(state, after, 'INR');
}

function isOwn(step: ShownStep): boolean {
  return isPress(step) && !isMenuLink(step.element, step.state);
}

export function gotReceipt(step: ShownStep): boolean {
  return isOwn(step) && responseTo(step).kind === 'receipt';
}

function mayHavePaid(step: ShownStep): boolean {
  return isOwn(step) && step.writes && looksLikeCommit(step.element);
}

/** Whether the press only chose from a custom drop-down. If so, the form's own button is still there to be pressed. */
function isPartOfFilling(steps: ShownStep[], from: number, at: number): boolean {
  const waitsAt = (place: number): number =>
    steps.findIndex(
      (later, index) =>
        index > at && isPress(later) && steps[place]?.state.elements.some(({ id }) => id === later.element.id),
    );
  return steps.some((_, place) => {
    const end = place >= from && place <= at ? waitsAt(place) : -1;
    return end > 0 && !steps.slice(place, end).some(maySend);
  });
}

/**
 * `armedAt` is the place of the step from which the form could be sent: its amount, or else its last value. It is -1 for
 * a form that was filled already, and undefined if there is no such step.
 */
export function findSending(
  steps: ShownStep[],
  { armedAt, pointed, isErrand }: { armedAt: number | undefined; pointed: boolean; isErrand: boolean },
): Sending {
  const receipt = pointed ? -1 : steps.findIndex(gotReceipt);
  const first =
    armedAt === undefined
      ? -1
      : steps.findIndex((step, at) => at > armedAt && isOwn(step) && !isPartOfFilling(steps, armedAt + 1, at));
  const last = pointed
    ? steps.length - 1
    : receipt >= 0
      ? receipt
      : steps.findLastIndex(isErrand ? isOwn : mayHavePaid);
  // With nothing to fill in, a bill's own "Pay" may be followed by a box that confirms it. Another bill's may not be.
  const opener = steps[last - 1];
  const isConfirmed = !isErrand && armedAt === undefined && opener && isOwn(opener) && looksLikeCommit(opener.element);
  const otherwise = isConfirmed ? last - 1 : last;
  const at = first >= 0 ? first : armedAt === undefined || pointed ? otherwise : -1;
  if (at < 0) return { at: undefined, length: steps.length };

  // The payment's steps end at a receipt, a one-time code or a return to the menu.
  const end = steps.findIndex(
    (step, place) =>
      place > at &&
      (step.kind !== 'press' ||
        !isOwn(step) ||
        (receipt >= 0 && place > receipt) ||
        step.state.elements.some(isSecret)),
  );
  return { at, length: Math.min(end < 0 ? steps.length : end, at + 1 + MAX_REVIEWS) };
}
