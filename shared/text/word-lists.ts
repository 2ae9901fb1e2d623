/** The entries of a list in a JSON file. It is written as lines, each with several entries between commas. */
export function entriesOf(lines: readonly string[]): string[] {
  return lines.flatMap((line) => line.split(', '));
}
