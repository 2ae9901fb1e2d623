import type { Event, WebContents } from 'electron';

interface Confinement {
  allows: (origin: string) => boolean;
  onBlocked: (origin: string) => void;
}

/** Keeps the view, and any pop-up, on the site's own origins. A pop-up opens in the view, where it can be watched. */
export function confine(contents: WebContents, { allows, onBlocked }: Confinement): void {
  function mayOpen(address: string): boolean {
    const url = URL.parse(address);
    if (!url || !['http:', 'https:'].includes(url.protocol)) return false;
    if (!allows(url.origin)) onBlocked(url.origin);
    return allows(url.origin);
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
  contents.setWindowOpenHandler(({ url, postBody, referrer }) => {
    if (mayOpen(url)) {
      const boundary = postBody?.boundary ? `; boundary=${postBody.boundary}` : '';
      const post = postBody
        ? { postData: postBody.data, extraHeaders: `Content-Type: ${postBody.contentType}${boundary}` }
        : {};
      contents.loadURL(url, { httpReferrer: referrer, ...post }).catch(() => undefined); // shown through did-fail-load
    }
    return { action: 'deny' };
  });
}
