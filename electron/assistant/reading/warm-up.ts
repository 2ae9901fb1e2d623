import { setTimeout as delay } from 'node:timers/promises';
import { judge } from './meanings.ts';
import { scamIn } from './scams.ts';
import { withTimesInEnglish } from './schedules/hindi-times.ts';
import { takeTimeWords } from './schedules/time-words.ts';
import { understand } from './understand.ts';

const SAMPLE = 'what is my balance';
/** V8 compiles a pattern twice: on its first use, and to machine code on its second. */
const READERS = [judge, scamIn, withTimesInEnglish, takeTimeWords, understand].flatMap((read) => [read, read]);

let warm: Promise<void> | undefined;

/**
 * The first reading unpacks the classifiers and compiles hundreds of patterns. This does that work one reader at a time,
 * so that the first message does not hold up the process.
 */
export function warmUpReaders(): Promise<void> {
  warm ??= (async (): Promise<void> => {
    for (const read of READERS) {
      read(SAMPLE);
      await delay(1);
    }
  })();
  return warm;
}
