/** Ignores the later clicks of a double click, which would act twice, or on a button that the first one brought up. */
export function singleClick(act: () => void): (click: { detail: number }) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}
