/** The bank's "no", worded for the customer. Nothing has changed when one is thrown. */
export class Refusal extends Error {}
