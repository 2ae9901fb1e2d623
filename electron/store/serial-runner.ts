/** Runs asynchronous jobs one after another. A job that fails does not stop the next. */
export class SerialRunner {
  #last: Promise<unknown> = Promise.resolve();

  run<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => undefined);
    return result;
  }
}
