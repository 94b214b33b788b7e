import type { discoveryCalls } from '#shared/contract/discovery.ts';
import type { Feature } from '../platform/feature.ts';
import type { DiscoveryContext } from './context.ts';
import { createDailySearch } from './dailySearch.ts';
import { listeningHandlers } from './listening.ts';
import { requestHandlers } from './requests.ts';
import { storyHandlers } from './stories.ts';
import { themeHandlers } from './themes.ts';
import { wallHandlers } from './wall.ts';

/** What a child's screens offer without typing, and what a child asks of a parent. */
export function createDiscovery(context: DiscoveryContext): Feature<typeof discoveryCalls> {
  const dailySearch = createDailySearch(context);
  context.catalogue.onDisconnected(dailySearch.forget);
  return {
    handlers: {
      ...themeHandlers(context, dailySearch),
      ...listeningHandlers(context),
      ...storyHandlers(context, dailySearch),
      ...wallHandlers(context),
      ...requestHandlers(context),
    },
  };
}
