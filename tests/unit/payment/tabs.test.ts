import { expect, test } from 'vitest';
import { PAYMENT, Rig } from './rig.ts';

const GONE = { controls: [], asking: false, mayCommit: false };
const [OPENER, POP_UP] = [0, 1];

function formBehindPopUp() {
  const rig = new Rig().armed();
  rig.locks.tabShown(POP_UP);
  rig.locks.abandon();
  return rig;
}

test.each([
  ['goes to another page', ({ locks }) => locks.pageReplaced(POP_UP)],
  ['shows nothing of the form', ({ locks }) => locks.formLeft(GONE)],
])('a pop-up that %s leaves the form in its opener armed, and the wire closed', (_what, happen) => {
  const rig = formBehindPopUp();
  happen(rig);
  expect(rig.locks.formTabs).toEqual([OPENER]);
  expect(rig.sends('GET', '/pay?sealed=a8f3')).toBe(false);

  rig.locks.tabShown(OPENER);
  rig.locks.abandon();
  rig.locks.pageReplaced(OPENER);
  expect(rig.locks.armed).toBe(false);
});

test('closing the pop-up that had the form passes the doubt to its opener', () => {
  const rig = new Rig();
  rig.locks.tabShown(POP_UP);
  rig.armed().locks.abandon();
  rig.locks.tabClosed(POP_UP);
  expect(rig.locks.formTabs).toEqual([OPENER]);
  rig.locks.formLeft(GONE);
  expect(rig.locks.armed).toBe(false);
});

test('a form in a pop-up is left there, whatever the public site behind it does', () => {
  const rig = new Rig();
  rig.locks.tabShown(POP_UP);
  rig.armed().locks.abandon();
  rig.locks.pageReplaced(OPENER);
  expect(rig.locks.formTabs).toEqual([POP_UP]);
  rig.locks.pageReplaced(POP_UP);
  expect(rig.locks.armed).toBe(false);
});

test('a resend stays barred until no tab is left that could hold its timer', async () => {
  const rig = new Rig().armed();
  await rig.inStep(() => rig.sends('POST', '/pay', PAYMENT, { status: 'lost' }));
  rig.locks.tabShown(POP_UP);
  rig.locks.pageReplaced(POP_UP);
  rig.locks.tabClosed(POP_UP);
  expect(rig.locks.mayResend).toBe(true);
  rig.locks.pageReplaced(OPENER);
  expect(rig.locks.mayResend).toBe(false);
});
