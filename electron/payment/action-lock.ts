// Which clicks and keys FinPilot may make. It goes by the phase and by what a control is, never by what a caller calls it.
import { hasHiddenCharacters } from '../../shared/text.ts';

export const KEYS = ['Enter', 'Space', 'Tab', 'ArrowUp', 'ArrowDown'] as const;
export type Key = (typeof KEYS)[number];

export interface Control {
  id: string;
  role: string;
  submits: boolean;
  href: string;
  inMenu: boolean;
}

export type Action =
  | { kind: 'type'; text: string }
  /** `suspect`: the control's words suggest that it may pay. That can only make the lock stricter. */
  | { kind: 'click'; control: Control; suspect: boolean }
  | { kind: 'key'; control: Control; key: Key }
  | { kind: 'escape' }
  | { kind: 'dialog'; accept: boolean };

export type Denial = 'no-task' | 'control-character' | 'needs-approval';

export interface ActionSituation {
  phase: 'user' | 'browsing' | 'armed' | 'leaving';
  /**
   * The one press that is allowed now: a control's id, THE_BOX for the page's confirm() box, or ANYTHING while the
   * page's requests are blocked.
   */
  allowed: string | undefined;
}

export const THE_BOX = 'the box';
export const ANYTHING = 'anything';

/** These move about in a field or a list. Any other key may submit. */
const FILLING_KEYS: Key[] = ['Tab', 'ArrowUp', 'ArrowDown'];

function isFilling({ role, submits }: Control): boolean {
  return ['textbox', 'select', 'combobox', 'radio', 'checkbox'].includes(role) || (role === 'option' && !submits);
}

/** `free` needs no approval. `allowed` is the one approved press, which is then used up. */
export function judgeAction(action: Action, { phase, allowed }: ActionSituation): 'free' | 'allowed' | Denial {
  if (phase === 'user') return 'no-task';
  // A newline submits a form.
  if (action.kind === 'type')
    return /\p{Cc}/u.test(action.text) || hasHiddenCharacters(action.text) ? 'control-character' : 'free';
  if (action.kind === 'escape') return allowed === ANYTHING ? 'allowed' : 'needs-approval';
  if (action.kind === 'dialog') return !action.accept ? 'free' : allowed === THE_BOX ? 'allowed' : 'needs-approval';

  const { control } = action;
  if (allowed === control.id || allowed === ANYTHING) return 'allowed';
  if (action.kind === 'key') return isFilling(control) && FILLING_KEYS.includes(action.key) ? 'free' : 'needs-approval';
  if (isFilling(control)) return 'free';
  const isMenuLink = (control.inMenu || control.href !== '' || control.role === 'tab') && !control.submits;
  return !action.suspect && (phase === 'browsing' || (phase === 'leaving' && isMenuLink)) ? 'free' : 'needs-approval';
}
