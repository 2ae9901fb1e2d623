import type { PracticeOnly, Remedy, RuntimeEnding } from '../../../shared/app/app-state.ts';
import { addDays, daysBetween, localDate } from '../../../shared/dates.ts';
import { spokenLocale, t } from '../../../shared/language.ts';
import { phrase } from '../../../shared/text.ts';

/**
 * Electron supports its latest three majors and ships one about every eight weeks, so each lasts about 24. The
 * year-end break stretches that by up to three weeks, which is why the count starts from a date and not from a release.
 * When you update Electron, take this from https://releases.electronjs.org/schedule.
 */
const OLDEST_SUPPORTED = { major: 43, lastDay: '2027-01-05' };
const DAYS_BETWEEN_MAJORS = 8 * 7;
const DAYS_OF_NOTICE = 60;

export interface Runtime {
  /** Electron's, such as "45.8.2". */
  version: string;
  sandboxed: boolean;
  /** An installed package, and not a checkout or an npm install. */
  packaged: boolean;
  platform: NodeJS.Platform;
}

function lastDayOf(major: number): string {
  return addDays(OLDEST_SUPPORTED.lastDay, (major - OLDEST_SUPPORTED.major) * DAYS_BETWEEN_MAJORS);
}

function isSupported(major: number, now: Date): boolean {
  // The first test holds even where the clock has been set back.
  return major >= OLDEST_SUPPORTED.major && localDate(now) <= lastDayOf(major);
}

function toUpdate({ packaged }: Runtime): Remedy[] {
  return [
    {
      text: t`In a checkout of the latest FinPilot, on a network that reaches github.com or with ELECTRON_MIRROR set, run:`,
      command: packaged ? 'npm ci && npm run package' : 'npm ci && npm run -s electron:path',
    },
    packaged
      ? {
          text: t`Quit FinPilot, and install the new package from dist/. One with “practice-only” in its name did not get the download.`,
        }
      : { text: t`Quit FinPilot, and start it from that checkout:`, command: 'npm start' },
  ];
}

/** Only Linux has a fallback runtime, and with it the file that puts off the official download for a day. */
function toLeaveFallback({ platform }: Runtime): Remedy[] {
  const retry = {
    text: t`Have the official Electron download tried again:`,
    command: 'rm -f "${XDG_CACHE_HOME:-$HOME/.cache}/finpilot-setup/official-download-failed"',
  };
  return platform === 'linux' ? [retry] : [];
}

/** In the order in which they are taken. The download is cached for each user, so the choice of user comes first. */
function remedies(runtime: Runtime, isOld: boolean): Remedy[] {
  const restart = isOld
    ? [...toLeaveFallback(runtime), ...toUpdate(runtime)]
    : [{ text: t`Quit FinPilot, and start it again.` }];
  if (runtime.sandboxed) return restart;
  const asUser = {
    text: t`Work as an ordinary user, not as root, and leave out --no-sandbox. To take your data to another user, back it up in Settings first.`,
  };
  const helper = {
    text: t`If it then stops with a message about chrome-sandbox, install the .deb, or run this in the folder that it names:`,
    command: 'sudo chown root chrome-sandbox && sudo chmod 4755 chrome-sandbox',
  };
  return [asUser, ...restart, ...(runtime.platform === 'linux' ? [helper] : [])];
}

/** Why this runtime must not be trusted with a real bank, and how to get one that may be. Null if it may be. */
export function whyPracticeOnly(runtime: Runtime, now: Date): PracticeOnly | null {
  const major = Number.parseInt(runtime.version, 10);
  const [isOld, isBare] = [!isSupported(major, now), !runtime.sandboxed];
  if (!isOld && !isBare) return null;
  return {
    why: phrase(
      isOld
        ? t`This copy of FinPilot runs on Electron ${major}, which no longer gets security fixes, so it opens practice banks only.`
        : t`FinPilot is running without its sandbox, so it opens practice banks only.`,
      isOld && isBare && t`It is also running without its sandbox.`,
    ),
    steps: remedies(runtime, isOld),
  };
}

/** The notice for the days before this runtime stops opening real banks. Null before them, and if it opens none now. */
export function runtimeEnding(runtime: Runtime, now: Date): RuntimeEnding | null {
  const major = Number.parseInt(runtime.version, 10);
  if (!runtime.sandboxed || !isSupported(major, now)) return null;
  const date = lastDayOf(major);
  if (daysBetween(localDate(now), date) > DAYS_OF_NOTICE) return null;
  const lastDay = new Date(date).toLocaleDateString(spokenLocale(), { dateStyle: 'long', timeZone: 'UTC' });
  return {
    lastDay,
    why: phrase(
      t`After that day its browser, Electron ${major}, gets no security fixes, so this copy will stop opening real banks and paying at them.`,
      t`Your books, plan and history stay, and the new copy opens them.`,
    ),
    steps: toUpdate(runtime),
  };
}

/** For the run that was begun with "Just try it". */
export function keepsNothing(): PracticeOnly {
  return {
    why: t`A run that keeps nothing opens practice banks only, because a real payment has to be on the record.`,
    steps: [
      { text: t`Quit FinPilot, and start it again.` },
      { text: t`Choose a passphrase in place of “Just try it”.` },
    ],
  };
}
