/**
 * The `tabIndex` of a tab that can also be chosen from elsewhere. Radix keeps the stop on the tab that last had the focus,
 * and a tab opens when it gets the focus, so Shift+Tab through the list would turn the page back.
 */
export function tabStop(isChosen: boolean): 0 | -1 {
  return isChosen ? 0 : -1;
}
