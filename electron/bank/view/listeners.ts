import type { WebContents } from 'electron';

/**
 * Only the debugger can see a handler that was added with addEventListener. This flags each element that has one, in the
 * top frame and those of its origin, under the symbol that the in-page observer looks for.
 */
const FLAG_LISTENERS = `{
  const visit = (root) => {
    for (const element of root.querySelectorAll('*')) {
      if (element.shadowRoot) visit(element.shadowRoot);
      if (element.contentDocument) visit(element.contentDocument);
      if (element.matches('a[href], button, input, select, option, td, svg *, head *')) continue;
      const { click, mousedown, pointerdown } = getEventListeners(element);
      if (click || mousedown || pointerdown) element[Symbol.for('finpilot.listens')] = true;
    }
  };
  visit(document);
}`;

export async function flagListeners(contents: WebContents): Promise<void> {
  await contents.debugger.sendCommand('Runtime.evaluate', {
    expression: FLAG_LISTENERS,
    includeCommandLineAPI: true,
    silent: true,
    timeout: 1000,
  });
}
