import { setTimeout as delay } from 'node:timers/promises';
import { MAX_MESSAGE_LENGTH } from '../../../shared/app/conversation.ts';
import { judge } from './meanings.ts';
import { scamIn } from './scams.ts';
import { withTimesInEnglish } from './schedules/hindi-times.ts';
import { takeTimeWords } from './schedules/time-words.ts';
import { understand } from './understand.ts';

/** V8 compiles a pattern twice: on its first use, and to machine code on its second. */
const READERS = [judge, scamIn, withTimesInEnglish, takeTimeWords, understand].flatMap((read) => [read, read]);

let warm: Promise<void> | undefined;

/**
 * The first reading unpacks the classifiers and compiles hundreds of patterns. This does that work one reader at a time,
 * so that the first message does not hold up the process. It reads that very message, since V8 compiles only the
 * patterns that are reached, and compiles them apart for text beyond Latin-1.
 */
export function warmUpReaders(message: string): Promise<void> {
  warm ??= (async (): Promise<void> => {
    for (const read of READERS) {
      await delay(1);
      read(message.slice(0, MAX_MESSAGE_LENGTH));
    }
    await delay(1);
  })().catch(() => undefined); // The real reading reports the fault. Kept here, it would fail every later message.
  return warm;
}
