import type { ScheduleAction } from '../../../../shared/tasks/schedules.ts';
import { onlyTimeWords } from './timing.ts';

/** What a message asks about schedules that exist. `which` is the words that pick one, and may be empty. */
export type ScheduleCommand =
  | { asks: 'list' | 'undo' }
  | { asks: Exclude<ScheduleAction, 'skip'>; which: string; named: boolean }
  | { asks: 'skip'; which: string; named: boolean; period?: { next: boolean; unit: 'week' | 'month' } }
  | { asks: 'change'; which: string; named: boolean; to: string };

const NOUN = String.raw`(?:schedules?|reminders?|scheduled (?:payments?|transfers?)|शेड्यूल|रिमाइंडर)`;
const NAMES_ONE = new RegExp(`(?:^| )${NOUN}(?: |$)`, 'iu');
const AROUND = new RegExp(
  String.raw`(?<=^| )(?:${NOUN}|the|my|our|it|that|this|one|for|of|to|on|about|number|no\.?|bill|payment|pay|k[aieo]|wal[ai]|mera|का|की|को|वाला|मेरा)(?= |$)|#|['’]s\b`,
  'giu',
);
const COURTESY = /^(?:(?:please|kindly|can you|could you|ok|okay|actually|no),? )+|,? (?:please|instead)$/gi;
const LISTING = new RegExp(
  `^(?:(?:what|which)(?: are|['’]s| is)?|show(?: me)?|list|see|view|do i have|mere|मेरे)?(?: ?(?:all|my|the|any|upcoming))* ?(?:${NOUN}(?: and ${NOUN})?|scheduled)(?: do i have| have i set| are there| dikhao| batao| kya hain| दिखाओ| बताओ| क्या हैं)?$`,
  'iu',
);

const VERBS: [Exclude<ScheduleAction, 'paid'>, english: string, hindi: string][] = [
  ['pause', 'pause|suspend', 'rok do|roko|pause kar(?:o| do)|रोक दो|रोको'],
  ['resume', 'resume|unpause|restart', '(?:chalu|resume) kar(?:o| do)|चालू कर(?:ो| दो)'],
  ['delete', 'cancel|delete|remove|stop|end', 'hata do|hatao|(?:band|cancel) kar(?:o| do)|हटा दो|हटाओ|बंद कर(?:ो| दो)'],
  ['skip', 'skip', 'skip kar(?:o| do)|छोड़ दो'],
  ['prepare', 'prepare|run', 'taiyar kar(?:o| do)|तैयार कर(?:ो| दो)'],
  ['dismiss', 'dismiss', 'dismiss kar(?:o| do)'],
];
const PERIOD =
  /(?:^| )(?:for )?(this|next|is|agle) (week|month|hafte|mahine)(?:['’]s)?(?= |$)|(?:^| )(?:the next one|next time|this time|once)(?= |$)/i;
const CHANGING =
  /^(?:move|change|shift|set|make|reschedule|update|increase|reduce|raise|lower) (?!an? |up )(?:(it|that)(?: to)?|(.+?) to|(.*?\b(?:schedule|reminder)(?: \d+(?= ))?)) (.+)$/i;
const ENDING =
  /^(?:(?:end|stop|cancel) (.+?) (?:in|after)|(?:extend|continue|run|keep) (.+?) (?:to|until|till)) (.+)$/i;

function picking(words: string): { which: string; named: boolean } {
  return { which: words.replace(AROUND, ' ').replace(/\s+/g, ' ').trim(), named: NAMES_ONE.test(words) };
}

/** An order that is not `named` has no word such as "schedule", and means one only just after talk of it. */
export function readOrder(message: string): ScheduleCommand | undefined {
  const text = message
    .replace(/\s+/g, ' ')
    .replace(/[ .!?।]+$/, '')
    .trim()
    .replace(COURTESY, '');
  if (LISTING.test(text)) return { asks: 'list' };
  if (/^undo(?: it| that| the schedule change)?$/i.test(text)) return { asks: 'undo' };
  const marked = /^mark (.+?)(?: as)? paid$|^(it)(?: is|['’]s) paid$/i.exec(text);
  if (marked) return { asks: 'paid', ...picking(marked[1] ?? '') };
  const [, it, before, named, to] = CHANGING.exec(text) ?? [];
  if (to !== undefined) return { asks: 'change', to, ...picking(it ?? before ?? named ?? '') };
  const [, ended, extended, when = ''] = ENDING.exec(text) ?? [];
  if (onlyTimeWords(`until ${when}`)?.until)
    return { asks: 'change', to: `until ${when}`, ...picking(ended ?? extended ?? '') };
  for (const [asks, english, hindi] of VERBS) {
    const match = new RegExp(`^(?:${english})(?: (.*))?$|^(?:(.*) )?(?:${hindi})$`, 'iu').exec(text);
    if (!match) continue;
    const object = match[1] ?? match[2] ?? '';
    // A bare "stop" is about whatever is running, and is never taken for more.
    if (asks === 'delete' && object === '' && !/^(?:cancel|delete)$/i.test(text)) return undefined;
    if (asks !== 'skip') return { asks, ...picking(object.replace(/ now$/i, '')) };
    const [, which, unit] = PERIOD.exec(object) ?? [];
    const period = which &&
      unit && {
        next: /next|agle/i.test(which),
        unit: /week|hafte/i.test(unit) ? ('week' as const) : ('month' as const),
      };
    return { asks, ...picking(object.replace(PERIOD, '')), ...(period && { period }) };
  }
  return undefined;
}
