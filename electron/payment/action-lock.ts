// Which clicks and keys FinPilot may make. It goes by the phase and by what a control is, never by what a caller calls it.
import { hasHiddenCharacters } from '../../shared/text.ts';

export const KEYS = ['Enter', 'Space', 'Tab', 'ArrowUp', 'ArrowDown'] as const;
export type Key = (typeof KEYS)[number];

export interface ActionTarget {
  id: string;
  role: string;
  submits: boolean;
  href: string;
  inMenu: boolean;
}

export type PageAction =
  | { kind: 'type'; text: string }
  /** `suspect`: the control's words suggest that it may pay. That can only make the lock stricter. */
  | { kind: 'click'; control: ActionTarget; suspect: boolean }
  | { kind: 'key'; control: ActionTarget; key: Key }
  | { kind: 'escape' }
  | { kind: 'dialog'; accept: boolean };

export type Denial = 'no-task' | 'control-character' | 'needs-approval';

export interface ActionSituation {
  phase: 'user' | 'browsing' | 'armed' | 'leaving';
  /**
   * The one press that is allowed now: a control's id, CONFIRM_BOX for the page's confirm() box, or ANY_CONTROL while the
   * page's requests are blocked.
   */
  allowed: string | undefined;
}

export const CONFIRM_BOX = 'the box';
export const ANY_CONTROL = 'anything';

/** These move about in a field or a list. Any other key may submit. */
const FILLING_KEYS: Key[] = ['Tab', 'ArrowUp', 'ArrowDown'];

function isFilling({ role, submits }: ActionTarget): boolean {
  return ['textbox', 'select', 'combobox', 'radio', 'checkbox'].includes(role) || (role === 'option' && !submits);
}

/** `free` needs no approval. `allowed` is the one approved press, which is then used up. */
export function judgeAction(action: PageAction, { phase, allowed }: ActionSituation): 'free' | 'allowed' | Denial {
  if (phase === 'user') return 'no-task';
  // A newline submits a form.
  if (action.kind === 'type')
    return /\p{Cc}/u.test(action.text) || hasHiddenCharacters(action.text) ? 'control-character' : 'free';
  if (action.kind === 'escape') return allowed === ANY_CONTROL ? 'allowed' : 'needs-approval';
  if (action.kind === 'dialog') return !action.accept ? 'free' : allowed === CONFIRM_BOX ? 'allowed' : 'needs-approval';

  const { control } = action;
  if (allowed === control.id || allowed === ANY_CONTROL) return 'allowed';
  if (action.kind === 'key') return isFilling(control) && FILLING_KEYS.includes(action.key) ? 'free' : 'needs-approval';
  if (isFilling(control)) return 'free';
  const isMenuLink = (control.inMenu || control.href !== '' || control.role === 'tab') && !control.submits;
  return !action.suspect && (phase === 'browsing' || (phase === 'leaving' && isMenuLink)) ? 'free' : 'needs-approval';
}
