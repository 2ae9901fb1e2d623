declare const covered: unique symbol;

/** What the bank view shows, with everything private painted over. A model can be sent no other kind of image. */
export interface Picture {
  readonly [covered]: true;
  png: Buffer;
  /** Of the view, in CSS pixels. */
  width: number;
  height: number;
}
