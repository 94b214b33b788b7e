import type { Stats } from 'node:fs';

/**
 * A Windows app has no console of its own, and cannot tell one that it borrows from none. Only an output that a
 * script has redirected is sure to be read.
 */
export function answerNeedsWindow(
  platform: NodeJS.Platform,
  output: () => Pick<Stats, 'isFile' | 'isFIFO'>,
): boolean {
  if (platform !== 'win32') return false;
  try {
    const stats = output();
    return !stats.isFile() && !stats.isFIFO();
  } catch {
    return true;
  }
}
