import type { Event, HandlerDetails, WebContents, WindowOpenHandlerResponse } from 'electron';

interface Confinement {
  allows: (origin: string) => boolean;
  /** For any other origin: whether its request can be kept waiting while the user is asked. */
  mayHold: (origin: string) => boolean;
  onBlocked: (origin: string) => void;
  openTab: (details: HandlerDetails) => WindowOpenHandlerResponse;
}

/** Keeps a tab, and those that it opens, on the site's own origins and on the files that their pages make. */
export function confine(contents: WebContents, { allows, mayHold, onBlocked, openTab }: Confinement): void {
  function mayOpen(address: string): boolean {
    const url = URL.parse(address);
    if (!url || !['http:', 'https:', 'blob:'].includes(url.protocol) || url.origin === 'null') return false;
    if (allows(url.origin) || (url.protocol !== 'blob:' && mayHold(url.origin))) return true;
    onBlocked(url.origin);
    return false;
  }

  function check(event: Event<{ url: string; isMainFrame: boolean }>): void {
    const allowed = event.isMainFrame ? mayOpen(event.url) : /^(https?|about|blob|data):/.test(event.url);
    if (!allowed) event.preventDefault();
  }

  contents.on('will-frame-navigate', check);
  contents.on('will-redirect', check);
  contents.on('will-attach-webview', (event) => {
    event.preventDefault();
  });
  contents.setWindowOpenHandler((details) =>
    isBlank(details.url) || mayOpen(details.url) ? openTab(details) : { action: 'deny' },
  );
}

export function isBlank(url: string): boolean {
  return url === '' || url.startsWith('about:blank');
}
