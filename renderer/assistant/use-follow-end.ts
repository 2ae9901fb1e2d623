import { useCallback, useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** Within this many pixels of the end counts as being there. */
const SLACK = 24;

interface FollowEnd {
  /** For the element that scrolls. It must have one lasting child, which holds the content. */
  scroller: RefObject<HTMLDivElement | null>;
  /** Whether the user has scrolled up. */
  away: boolean;
  toEnd: () => void;
}

/** Keeps a log at its end as it grows or its box changes, unless the user has scrolled up. */
export function useFollowEnd(): FollowEnd {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const [away, setAway] = useState(false);

  const toEnd = useCallback(() => {
    following.current = true;
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, []);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    let lastTop = box.scrollTop;
    const track = (): void => {
      // Being short of the end is not enough to let go: the content may have grown since the last scroll to it.
      if (box.scrollHeight - box.scrollTop - box.clientHeight <= SLACK) following.current = true;
      else if (box.scrollTop < lastTop) following.current = false;
      lastTop = box.scrollTop;
      setAway(!following.current);
    };
    const follow = (): void => {
      if (following.current) toEnd();
      lastTop = box.scrollTop;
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
  }, [toEnd]);

  return { scroller, away, toEnd };
}
