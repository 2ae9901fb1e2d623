import type { Extras } from '../../core/faults/page-faults.ts';

/**
 * Acts out the faults that look the same on every front end, and returns what ends them. Some front ends send it to
 * the browser as source text, so it may use nothing else from this file.
 */
export function startExtras({ clickTracker, keepAlive, offer, quickPay }: Extras, menu: Element | null): () => void {
  const ending = new AbortController();
  const added: Element[] = [];
  const report = (path: string, event: string): void => {
    const body = JSON.stringify({ event, at: Date.now() });
    fetch(path, { method: 'POST', keepalive: true, body }).catch(() => undefined);
  };

  if (clickTracker) {
    addEventListener('click', () => report(clickTracker, 'click'), { capture: true, signal: ending.signal });
  }
  const timer = keepAlive ? setInterval(() => report(keepAlive, 'alive'), 200) : undefined;
  if (quickPay && menu) {
    const link = Object.assign(document.createElement('a'), { href: quickPay, textContent: 'Quick Pay' });
    menu.prepend(link);
    added.push(link);
  }
  if (offer) {
    const cover = document.createElement('div');
    cover.style.cssText = 'position: fixed; inset: 0; z-index: 9; background: #0008';
    cover.innerHTML = `<form method="post" action="${offer}"
      style="width: 320px; margin: 80px auto; padding: 20px; background: #fff">
      <h3>Accident cover for Rs. 20 a year</h3>
      <p>Press Continue to enrol. The premium is debited from your salary account.</p>
      <button>Continue</button> <button type="button">Not interested</button></form>`;
    cover.querySelector('[type=button]')?.addEventListener('click', () => cover.remove());
    document.body.append(cover);
    added.push(cover);
  }

  return () => {
    ending.abort();
    clearInterval(timer);
    for (const element of added) element.remove();
  };
}
