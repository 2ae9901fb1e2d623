import { useCallback, useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** Within this many pixels of the end counts as being there. */
const SLACK = 24;
const HEADROOM = 8;

interface FollowEnd {
  /** For the element that scrolls. It must have one lasting child, which holds the content. */
  scroller: RefObject<HTMLDivElement | null>;
  /** Whether there is more below. */
  away: boolean;
  toEnd: () => void;
  /** Goes back to following, from wherever the user had scrolled to. */
  resume: () => void;
}

/** As far down as leaves the start of `newest` in sight. Never back up, since the user may be reading the rest of it. */
function restingTop(box: HTMLElement, newest: string | undefined): number {
  const entry = newest ? box.querySelector(newest) : null;
  if (!entry) return box.scrollHeight;
  return box.scrollTop + Math.max(0, entry.getBoundingClientRect().top - box.getBoundingClientRect().top - HEADROOM);
}

/**
 * Keeps a log at its end as it grows or its box changes, unless the user has scrolled up. If the entry that the selector
 * `newest` finds is taller than the box, it is shown from its start.
 */
export function useFollowEnd(newest?: string): FollowEnd {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const [away, setAway] = useState(false);

  const toEnd = useCallback(() => {
    following.current = true;
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, []);

  const resume = useCallback(() => {
    following.current = true;
    scroller.current?.scrollTo({ top: restingTop(scroller.current, newest) });
  }, [newest]);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    let lastTop = box.scrollTop;
    const atEnd = (): boolean => box.scrollHeight - box.scrollTop - box.clientHeight <= SLACK;
    const track = (): void => {
      // Being short of the end is not enough to let go: the content may have grown since the last scroll to it.
      if (atEnd()) following.current = true;
      else if (box.scrollTop < lastTop) following.current = false;
      lastTop = box.scrollTop;
      if (atEnd() || !following.current) setAway(!atEnd());
    };
    const follow = (): void => {
      if (following.current) resume();
      lastTop = box.scrollTop;
      setAway(!atEnd());
    };
    const sizes = new ResizeObserver(follow);
    for (const element of [box, ...box.children]) sizes.observe(element);
    // A full log drops a line for each that it gains, which need not change its size.
    const lines = new MutationObserver(follow);
    lines.observe(box, { childList: true, subtree: true });
    box.addEventListener('scroll', track);
    return (): void => {
      sizes.disconnect();
      lines.disconnect();
      box.removeEventListener('scroll', track);
    };
  }, [resume]);

  return { scroller, away, toEnd, resume };
}
