import { setTimeout as delay } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import { PATIENCE_MS, type DrivenApp } from '../driver/app.ts';

const POLL_MS = 150;

/** Prints what appears in the app's activity log and conversation, each thing once and in the app's own words. */
export class Narrator {
  readonly #app: DrivenApp;
  #lastStep: string | undefined;
  #messagesTold = 0;

  constructor(app: DrivenApp) {
    this.#app = app;
  }

  /** Returns the messages that are new since the last call. */
  async catchUp(): Promise<string[]> {
    // Messages are read first, so that the steps which led to one are always printed before it.
    const messages = (await this.#app.conversation.locator('.message').allInnerTexts()).slice(this.#messagesTold);
    const steps = await this.#steps().allTextContents();
    // The log keeps only its latest lines, so a count would lose its place.
    for (const step of steps.slice(steps.findLastIndex((each) => each === this.#lastStep) + 1)) {
      console.log(`    · ${step.trim()}`);
    }
    this.#lastStep = steps.at(-1);
    for (const message of messages) printBlock(message.replace(/^(\w+:)\s+/, '$1 '), '  ');
    this.#messagesTold += messages.length;
    return messages;
  }

  /** Keeps printing until `done`, which is given the new messages. It gives up once the app has been silent too long. */
  async until(what: string, done: (news: string[]) => boolean | Promise<boolean>): Promise<void> {
    let deadline = performance.now() + PATIENCE_MS;
    let lastStep = this.#lastStep;
    while (!(await done(await this.catchUp()))) {
      if (lastStep !== this.#lastStep) [lastStep, deadline] = [this.#lastStep, performance.now() + PATIENCE_MS];
      if (performance.now() > deadline) throw new Error(`Timed out waiting for ${what}.`);
      await delay(POLL_MS);
    }
  }

  #steps(): Locator {
    return this.#app.activity.locator('li:has(time)');
  }
}

export function printBlock(text: string, margin: string): void {
  for (const line of text.split('\n')) if (line.trim() !== '') console.log(margin + line.trim());
}
