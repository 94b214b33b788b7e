import { toast } from '../../core/toast.ts';

/** Says that something worked, with a picture. It replaces the last one: children press fast. */
export function cheer(emoji: string, title: string): void {
  toast.clear();
  toast.success(`${emoji} ${title}`);
}
