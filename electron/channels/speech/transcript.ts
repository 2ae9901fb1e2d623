/** Whisper learned from subtitles, and describes noise as they do: [BLANK_AUDIO], (wind blowing), *sighs*, ♪. */
const SOUND_NOTES = /\[[^\]\d]*\]|\([^)\d]*\)|\*[^*\d]*\*|[♪♫\uFFFD]/gu;
/** What it writes for a noise that it takes for the end of a video. */
const INVENTED = /^(you|thank(s| you) for watching|please subscribe|subtitles by\b.*)[.!]*$/i;

/** The words in what Whisper wrote; empty if it heard none that can be used. */
export function wordsIn(written: string): string {
  const text = written.replace(SOUND_NOTES, ' ').replace(/\s+/g, ' ').trim();
  return /[\p{L}\p{N}]/u.test(text) && !INVENTED.test(text) ? text : '';
}
