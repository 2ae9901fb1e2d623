import type { PracticeOnly, Remedy } from '../../../shared/app/app-state.ts';
import { DAY_MS } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { phrase } from '../../../shared/text.ts';

const WEEK_MS = 7 * DAY_MS;

/**
 * Electron supports its latest three majors and ships one about every eight weeks, so each lasts about 24. The
 * year-end break stretches that by up to three weeks, which is why the count starts from a date and not from a release.
 */
const OLDEST_SUPPORTED = { major: 43, until: Date.parse('2027-01-12') };
const WEEKS_BETWEEN_MAJORS = 8;

interface Runtime {
  /** Electron's, such as "45.8.2". */
  version: string;
  sandboxed: boolean;
  /** An installed package, and not a checkout or an npm install. */
  packaged: boolean;
  platform: NodeJS.Platform;
}

function isSupported(major: number, now: Date): boolean {
  const supportEnds = OLDEST_SUPPORTED.until + (major - OLDEST_SUPPORTED.major) * WEEKS_BETWEEN_MAJORS * WEEK_MS;
  // The first test holds even where the clock has been set back.
  return major >= OLDEST_SUPPORTED.major && now.getTime() < supportEnds;
}

/** Only Linux has a fallback runtime, and with it the mark that puts off the official download for a day. */
function toUpdate({ packaged, platform }: Runtime): Remedy[] {
  const retry = {
    text: t`Have the official Electron download tried again:`,
    command: 'rm -f "${XDG_CACHE_HOME:-$HOME/.cache}/finpilot-setup/official-download-failed"',
  };
  return [
    ...(platform === 'linux' ? [retry] : []),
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

/** In the order in which they are taken. The download is cached for each user, so the choice of user comes first. */
function remedies(runtime: Runtime, isOld: boolean): Remedy[] {
  const restart = isOld ? toUpdate(runtime) : [{ text: t`Quit FinPilot, and start it again.` }];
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
