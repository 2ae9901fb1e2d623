import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PressGuard } from '../../../renderer/approval/press-guard.ts';

function enabledAt(at: number) {
  const guard = new PressGuard();
  guard.enable(at);
  return guard;
}

describe('the guard on Approve', () => {
  it('counts a pointer press only if it began once the button was enabled, however late it ends', async () => {
    const time = fc.integer({ min: 0, max: 20 });
    await fc.assert(
      fc.property(time, time, time, (enabled, down, held) => {
        const guard = enabledAt(enabled);
        guard.pointerDown(down);
        expect(guard.click(down + held, true)).toBe(down >= enabled);
      }),
      { seed: 1 },
    );
  });

  it('ignores a pointer click whose press it never saw', () => {
    expect(enabledAt(800).click(900, true)).toBe(false);
  });

  it('lets one press serve one click', () => {
    const guard = enabledAt(800);
    guard.pointerDown(900);
    expect([guard.click(950, true), guard.click(960, true)]).toEqual([true, false]);
  });

  it('ignores a key that was already held, through its repeats and its release', () => {
    const guard = enabledAt(800);
    expect([guard.keyDown(' ', 900, true), guard.keyUp(' ')]).toEqual([false, false]);
  });

  it('ignores a key that went down early but was delivered late', () => {
    const guard = enabledAt(800);
    expect([guard.keyDown(' ', 799, false), guard.keyUp(' ')]).toEqual([false, false]);
  });

  it('accepts a fresh key press and the click that it makes', () => {
    const guard = enabledAt(800);
    expect([guard.keyDown(' ', 900, false), guard.keyUp(' '), guard.click(950, false)]).toEqual([true, true, true]);
  });

  it('accepts nothing before it is enabled or after it is disabled', () => {
    const disabled = enabledAt(800);
    disabled.disable();
    for (const guard of [new PressGuard(), disabled]) {
      guard.pointerDown(900);
      expect([guard.click(950, true), guard.click(950, false), guard.keyDown('Enter', 950, false)]).not.toContain(true);
    }
  });
});
