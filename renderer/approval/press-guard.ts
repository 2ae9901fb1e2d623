/**
 * Decides whether a click on Approve was meant for it: only a press that began after the button was enabled counts.
 * Times are on the clock of `performance.now()` and `event.timeStamp`.
 */
export class PressGuard {
  #enabledAt = Infinity;
  #pointerAt = -Infinity;
  /** When each key that is down on the button went down. */
  readonly #keys = new Map<string, number>();

  enable(at: number): void {
    this.#enabledAt = at;
  }

  disable(): void {
    this.#enabledAt = Infinity;
  }

  pointerDown(at: number): void {
    this.#pointerAt = at;
  }

  /** Whether this may act. A repeat never does, since its key may have gone down before there was a dialog. */
  keyDown(key: string, at: number, repeat: boolean): boolean {
    if (repeat) return false;
    this.#keys.set(key, at);
    return at >= this.#enabledAt;
  }

  /** Whether this may act, as releasing Space does. */
  keyUp(key: string): boolean {
    const downAt = this.#keys.get(key) ?? -Infinity;
    this.#keys.delete(key);
    return downAt >= this.#enabledAt;
  }

  /** A click with no pointer comes from a key that was let through above, or from assistive technology. */
  click(at: number, byPointer: boolean): boolean {
    const beganAt = byPointer ? this.#pointerAt : at;
    this.#pointerAt = -Infinity;
    return beganAt >= this.#enabledAt;
  }
}
