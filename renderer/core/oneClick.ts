import { useSession } from './session.ts';

/** A child who hammers a button is heard again after this long. */
const HAMMERING_MS = 600;
const TEXT_FIELDS = 'textarea, input:not([type=radio], [type=checkbox])';

/**
 * Outside the parent space, a double click is one click: the second reaches nothing, whatever has come under the
 * pointer since the first. A key marked `data-repeats`, such as a PIN's, may be pressed twice in a row.
 */
export function countDoubleClicksOnce(): void {
  let last: { at: number; key: Element | null } = { at: -Infinity, key: null };
  let dropping = false;

  function judge({ target, detail, timeStamp }: MouseEvent): void {
    if (!(target instanceof Element)) return;
    const key = target.closest(`[data-repeats], ${TEXT_FIELDS}`);
    const isEcho = detail === 2 || (detail > 2 && timeStamp - last.at < HAMMERING_MS);
    dropping = isEcho && !(key && key === last.key) && useSession.getState().who.role !== 'parent';
    if (!dropping) last = { at: timeStamp, key };
  }

  function drop(event: MouseEvent): void {
    // A click made by the keyboard has no count.
    if (!dropping || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener('mousedown', judge, { capture: true });
  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    addEventListener(type, drop, { capture: true });
}
