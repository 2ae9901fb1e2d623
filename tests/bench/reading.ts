import { scamIn } from '../../electron/assistant/reading/scams.ts';
import { understand } from '../../electron/assistant/reading/understand.ts';
import { COMMANDS as ENGLISH } from '../language/english.ts';
import { COMMANDS as HINDI } from '../language/hindi.ts';

const SENTENCES_IN_A_LETTER = 5;

function timeOf(message: string) {
  const start = performance.now();
  understand(message);
  scamIn(message);
  return performance.now() - start;
}

/** What a message means, and whether it is a scam, in this process. */
export function reading() {
  const first = timeOf('Pay my Adani Power bill in full');
  const short = [...ENGLISH, ...HINDI].map(({ text }) => text);
  const long = short.map((_, at) => short.slice(at, at + SENTENCES_IN_A_LETTER).join('. '));
  short.forEach(timeOf);
  const [commands, letters] = [short, long].map((messages) => messages.map(timeOf).sort((a, b) => a - b));
  const slow = (times: number[]) => times[Math.floor(times.length * 0.99)];
  return Promise.resolve([
    { name: 'the first message', value: first, unit: 'ms' },
    { name: 'a command, median', value: commands[commands.length >> 1], unit: 'ms' },
    { name: 'a command, 99th percentile', value: slow(commands), unit: 'ms', target: { atMost: 50 } },
    { name: 'five sentences, 99th percentile', value: slow(letters), unit: 'ms', target: { atMost: 50 } },
  ]);
}
