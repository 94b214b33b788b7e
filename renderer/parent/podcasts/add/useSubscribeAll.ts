import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { ListedFeed } from '#shared/contract/podcasts.ts';
import { counted } from '#shared/text.ts';
import { call } from '../../../core/bridge.ts';
import { toast } from '../../../core/toast.ts';

const AT_ONCE = 3;

export type Wish = ListedFeed & { childIds: string[] };
export type Failed = Wish & { problem: string };

/** Subscribes to several shows. One that fails does not stop the others, and comes back with its cause. */
export function useSubscribeAll(): UseMutationResult<Failed[], Error, Wish[]> {
  return useMutation({
    async mutationFn(wishes: Wish[]) {
      const failed: Failed[] = [];
      const queue = wishes.values();
      async function takeFromQueue(): Promise<void> {
        for (const wish of queue) {
          await call('podcasts.subscribe', { url: wish.url, childIds: wish.childIds }).catch(
            ({ message }: Error) => failed.push({ ...wish, problem: message }),
          );
        }
      }
      await Promise.all(Array.from({ length: AT_ONCE }, takeFromQueue));
      const added = wishes.length - failed.length;
      if (added > 0) toast.success(counted(added, 'podcast ajouté', 'podcasts ajoutés'));
      return failed;
    },
  });
}
