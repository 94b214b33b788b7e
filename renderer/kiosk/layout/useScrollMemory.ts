import { type RefObject, useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';

/** A new screen starts at its top, and going back returns to where the child was. */
export function useScrollMemory(): RefObject<HTMLElement | null> {
  const scroller = useRef<HTMLElement>(null);
  const offsets = useRef(new Map<string, number>());
  const { pathname, key } = useLocation();
  const navigation = useNavigationType();

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    if (navigation === 'PUSH') element.scrollTop = 0;
    if (navigation === 'POP') element.scrollTop = offsets.current.get(pathname) ?? 0;
    const note = (): void => void offsets.current.set(pathname, element.scrollTop);
    note();
    element.addEventListener('scroll', note);
    return () => element.removeEventListener('scroll', note);
  }, [pathname, key, navigation]);

  return scroller;
}
