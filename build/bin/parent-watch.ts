const POLL_MS = 200;

/**
 * Sends this process SIGTERM when its parent ends. npm runs a script through a shell and passes signals to the shell
 * alone; some shells die without passing them on, which would leave a server running and its port taken.
 */
export function endWithParent(): void {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, POLL_MS).unref();
}
