const ASKS_FOR_TEXT = ['--help', '-h', '--version'];

/**
 * The arguments for the `finpilot` command, or undefined if the app is to open. The Linux launcher puts them after
 * `--`, where Chromium does not take them for its own.
 */
export function subcommandIn(args: readonly string[]): string[] | undefined {
  const [first] = args;
  if (first === undefined) return undefined;
  if (!first.startsWith('-') || ASKS_FOR_TEXT.includes(first)) return [...args];
  const rest = args.includes('--') ? args.slice(args.indexOf('--') + 1) : [];
  return rest.length > 0 ? rest : undefined;
}
