const MAX_LINK_LENGTH = 1000;

/** A QR's text, if it is a UPI payment link. It comes out as one word, so that nothing in it can read as the user's own. */
export function upiLinkIn(code: string): string | undefined {
  const text = code.trim();
  if (!/^upi:\/\/pay\/?\?/i.test(text) || text.length > MAX_LINK_LENGTH) return undefined;
  return text.toWellFormed().replace(/[^!-~]/gu, encodeURIComponent);
}
