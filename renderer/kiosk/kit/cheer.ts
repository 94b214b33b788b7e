import { useSession } from '../../core/session.ts';
import { toast } from '../../core/toast.ts';

/** Says that something worked, with a picture. It replaces the last one: children press fast. */
export function cheer(emoji: string, title: string): void {
  const { who } = useSession.getState();
  toast.clear();
  toast.success(who.role === 'child' && who.look === 'big' ? title : `${emoji} ${title}`);
}
