/** A failure that the person at the terminal can fix. Its message says how, so it is shown without a stack. */
export class SetupError extends Error {
  override name = 'SetupError';
}

/** Progress goes to standard error: scripts read standard output. */
export function report(message: string): void {
  process.stderr.write(`[setup] ${message}\n`);
}

export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? `${error.message}: ${reasonOf(error.cause)}` : error.message;
}

export async function runScript(script: () => Promise<void>): Promise<void> {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    process.stderr.write(`${error.message}\n`);
    process.exitCode = 1;
  }
}
