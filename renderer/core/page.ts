import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';

/** A route's `lazy`, for a named export: `page(() => import('./Dashboard.tsx'), 'Dashboard')`. */
export function page<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): RouteObject['lazy'] {
  return async () => ({ Component: (await load())[name] });
}
