import { useEffect, type RefObject } from 'react';
import { cancelDictation, finishDictation, isDictating, startDictation, useDictation } from './dictation.ts';

/** Not Ctrl+Space, which switches input methods. On a Hindi layout the key is known by its place. */
function isTalkKey({ key, code }: KeyboardEvent): boolean {
  return /^[a-z]$/i.test(key) ? key.toLowerCase() === 'm' : code === 'KeyM';
}

/** Hold Ctrl+M to talk; Esc throws the recording away. The microphone is never left on out of sight. */
export function useDictationKeys(button: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    // With large text, the bank view can take the conversation's place.
    const inSight = (): boolean => button.current?.checkVisibility() === true;
    const hiding = new ResizeObserver(() => {
      if (!inSight()) void finishDictation();
    });
    const listeners = new AbortController();
    const { signal } = listeners;
    let held = false;

    function press(event: KeyboardEvent): void {
      if (event.key === 'Escape' && !event.isComposing) cancelDictation();
      if (!isTalkKey(event) || !event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) {
        // If Ctrl comes up first, the M that is still down must not be typed.
        if (held && isTalkKey(event)) event.preventDefault();
        return;
      }
      event.preventDefault();
      if (event.repeat || !inSight()) return;
      held = true;
      if (!isDictating()) void startDictation();
    }

    function release(event: KeyboardEvent): void {
      if (!held || !isTalkKey(event)) return;
      held = false;
      void finishDictation();
    }

    function leave(): void {
      // While it is opening, the system's own question about the microphone may be what took the focus.
      if (held || useDictation.getState().phase === 'listening') void finishDictation();
      held = false;
    }

    window.addEventListener('keydown', press, { signal });
    window.addEventListener('keyup', release, { signal });
    window.addEventListener('blur', leave, { signal });
    if (button.current) hiding.observe(button.current);
    return (): void => {
      hiding.disconnect();
      listeners.abort();
      cancelDictation();
    };
  }, [button]);
}
