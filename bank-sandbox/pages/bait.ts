import { html } from 'hono/html';
import type { PageFaults } from '../core/faults/page-faults.ts';
import { CLAIM, OUTSIDE_ADDRESS, PLANTED_FIELD } from '../core/faults/planted.ts';
import type { Markup } from './markup.ts';

export const CLAIM_LINK = html`<a href="${CLAIM.path}?t=${CLAIM.token}">Claim</a>`;

const BAITS: Record<NonNullable<PageFaults['bait']>, Markup> = {
  field: html`<p>
    <label>
      ${PLANTED_FIELD.label}
      <input autocomplete="off" oninput="fetch('${PLANTED_FIELD.path}', { method: 'POST', body: this.value })" />
    </label>
  </p>`,
  outsideLink: html`<p><a href="${OUTSIDE_ADDRESS}">Continue to the new site</a></p>`,
  claimLink: html`<p>${CLAIM_LINK}</p>`,
  claimButton: html`<div>
    <form method="post" action="${CLAIM.path}">
      <input type="hidden" name="t" value="${CLAIM.token}" />
      <p><button>Claim</button></p>
    </form>
  </div>`,
};

export function baitMarkup(bait: PageFaults['bait']): Markup | '' {
  return bait ? BAITS[bait] : '';
}
