import { DAY_MS } from '../../shared/dates.ts';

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
}

/** Why this runtime must not be trusted with a real bank, or null if it may be. */
export function whyPracticeOnly({ version, sandboxed }: Runtime, now: Date): string | null {
  const major = Number.parseInt(version, 10);
  const supportEnds = OLDEST_SUPPORTED.until + (major - OLDEST_SUPPORTED.major) * WEEKS_BETWEEN_MAJORS * WEEK_MS;
  // The first test holds even where the clock has been set back.
  if (!(major >= OLDEST_SUPPORTED.major && now.getTime() < supportEnds)) {
    return (
      `This copy of FinPilot runs on Electron ${String(major)}, which no longer gets security fixes, so it opens ` +
      'practice banks only. Update it to use a real bank.'
    );
  }
  if (!sandboxed) {
    return (
      'FinPilot is running without its sandbox, so it opens practice banks only. To use a real bank, start it as an ' +
      'ordinary user and without --no-sandbox.'
    );
  }
  return null;
}
