import { entriesOf } from '../../../../shared/text/word-lists.ts';
import { phrases, type Phrases } from '../phrases.ts';
import type { Unit } from '../values/calendar.ts';
import lists from './time.json' with { type: 'json' };

export const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');

export const UNITS: [Unit, Phrases][] = [
  ['financial year', phrases('fy, financial|fiscal|tax year|years')],
  ['day', phrases('day|days')],
  ['week', phrases('week|weeks|wk|wks')],
  ['month', phrases('month|months|mth|mths|mnth')],
  ['quarter', phrases('quarter|quarters')],
  ['year', phrases('year|years|yr|yrs')],
];
export const THIS = phrases('this|current|present');
export const LAST = phrases('last|previous|prev|prior|preceding');
/** Counts back from today, where "last month" is a month of the calendar. */
export const ROLLING = phrases('past|last|previous|recent');
export const PAST = phrases('past, in|over|during|within the last');
export const COUPLE = phrases('couple of?, a couple of?');
export const FORTNIGHT = phrases('last|past|this fortnight');
export const AGO = phrases('ago|back|earlier');
export const TO_DATE = phrases('ytd, year to date');
export const WEEKEND = phrases('weekend, last|this|past weekend');
export const DAYS_AGO: [number, Phrases][] = [
  [2, phrases('day before yesterday')],
  [1, phrases('yesterday|yesterdays|yday, last night|evening')],
  [0, phrases('today|todays|tonight, this morning|afternoon|evening')],
];
export const THE = phrases('the');
export const OF = phrases('of');
export const SINCE = phrases('since|from|starting, since|from the? start|beginning of');
export const BETWEEN = phrases('between');
export const UNTIL = phrases('to|till|until|through|thru|upto|-|–, up to');
export const NOW = phrases('now|date');
/** Leads in to a period and adds nothing to it. */
export const BEFORE_PERIOD = phrases(
  'in|on|for|during|over|within|of|throughout the?, in|for|during the? month|year of, the',
);
/** "May" is a month only after these, or beside a day or a year. */
export const BEFORE_MAY = phrases(...lists.beforeMay);
export const BEFORE_BARE_YEAR = phrases(...lists.beforeBareYear);

const OCCASIONS = entriesOf(lists.occasions).join('|');
/** Puts a payment off to a day that only the user knows. */
export const ON_OCCASION = phrases(`on|at|after my|her|his|their|our? ${OCCASIONS}, on|after salary|pay day, day after,
  after my|the? lunch|dinner|work|office|salary|holidays|trip, in|after a|some while|bit|time, at night,
  in the morning|night`);
