import type { Box } from '../windows/geometry.ts';
import type { Banks } from './banks.ts';

/** Where the bank view goes in the main window. It is kept apart from the banks because it outlasts a restore. */
export class BankViewPlace {
  #bounds: Box | null = null;
  #banks: Pick<Banks, 'place' | 'focus'> | undefined;

  /** Within the main window's content; null while the view is hidden. */
  get bounds(): Box | null {
    return this.#bounds?.width ? this.#bounds : null;
  }

  attach(banks: Pick<Banks, 'place' | 'focus'>): Disposable {
    this.#banks = banks;
    banks.place(this.#bounds);
    return { [Symbol.dispose]: () => (this.#banks = undefined) };
  }

  move(bounds: Box | null): void {
    this.#bounds = bounds;
    this.#banks?.place(bounds);
  }

  /** Only while the view is in sight, so that nothing is typed into a page that cannot be seen. */
  focus(): void {
    if (this.#bounds) this.#banks?.focus();
  }
}
