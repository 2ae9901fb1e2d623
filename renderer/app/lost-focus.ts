import { focusComposer } from '../assistant/composer.tsx';

/**
 * A control that is taken off the page takes the keyboard's focus with it. This gives the focus to the part of the
 * screen that held the control, and never to another button, which a second Enter would press.
 */
export function catchLostFocus(): void {
  /** The element that had the focus last, and then its ancestors. A dialog hands the focus back, so it is passed over. */
  let path: HTMLElement[] = [];

  function restore(): void {
    const isLost = path[0]?.isConnected === false && document.activeElement === document.body;
    // While the bank's page has the keyboard, what is typed may be a password.
    if (!isLost || !document.hasFocus() || document.querySelector('[role="dialog"]')) return;
    focusComposer();
    if (document.activeElement !== document.body) return;
    const part = path.find((each) => each.isConnected && each.matches('section, .panel, [tabindex]'));
    const target = part ?? document.querySelector('h1');
    if (!target) return;
    if (!target.hasAttribute('tabindex')) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }

  // After a turn, so that a screen that places the focus itself goes first.
  const restoreSoon = (): void => {
    if (path[0]?.isConnected === false) setTimeout(restore);
  };

  document.addEventListener('focusin', (event) => {
    const elements = event.composedPath().filter((each) => each instanceof HTMLElement);
    if (!elements.some(({ role }) => role === 'dialog')) path = elements;
  });
  // A click on plain text lets go of the focus on purpose.
  document.addEventListener('pointerdown', () => (path = []));
  window.addEventListener('focus', restoreSoon);
  new MutationObserver(restoreSoon).observe(document.body, { childList: true, subtree: true });
}
