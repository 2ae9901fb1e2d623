/** Whisper learned from subtitles, and describes noise as they do: [BLANK_AUDIO], (wind blowing), *sighs*, ♪. */
const SOUND_NOTES = /\[[^\]\d]*\]|\([^)\d]*\)|\*[^*\d]*\*|[♪♫\uFFFD]/gu;
/** What it writes for a noise that it takes for the end of a video. */
const INVENTED = /^(you|thank(s| you) for watching|please subscribe|subtitles by\b.*)[.!]*$/i;
/** It can also stick, and repeat itself. Digits may repeat honestly, as words too: "nine nine nine nine nine". */
const STUCK = /(\D{2,40}?)\1{15}|(.{30,120}?)\2{3}/u;

/** The words in what Whisper wrote; empty if it heard none that can be used. */
export function wordsIn(written: string): string {
  const text = written.replace(SOUND_NOTES, ' ').replace(/\s+/g, ' ').trim();
  return /[\p{L}\p{N}]/u.test(text) && !INVENTED.test(text) && !STUCK.test(text) ? text : '';
}
