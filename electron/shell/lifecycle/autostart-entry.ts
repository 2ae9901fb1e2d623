/** An XDG autostart entry that runs `command`, whatever characters its arguments hold. */
export function autostartEntry(command: readonly string[]): string {
  const lines = [
    '[Desktop Entry]',
    'Type=Application',
    'Name=FinPilot',
    'Comment=Starts FinPilot in the tray',
    `Exec=${asValue(command.map(asArgument).join(' '))}`,
    'Icon=finpilot',
    'Terminal=false',
  ];
  return `${lines.join('\n')}\n`;
}

function asArgument(text: string): string {
  const quoted = /^[\w/.=-]+$/.test(text) ? text : `"${text.replace(/["`$\\]/g, '\\$&')}"`;
  return quoted.replaceAll('%', '%%');
}

/** A desktop undoes this escaping first, and the quoting of arguments second. */
function asValue(text: string): string {
  return text.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('\r', '\\r').replaceAll('\t', '\\t');
}
