import { createBrowserRouter, Navigate, type RouteObject } from 'react-router-dom';
import { Loading } from '../ui/Loading.tsx';
import { ErrorScreen } from './ErrorScreen.tsx';
import { AdminGuard, ChildGuard, ParentGuard, PublicGuard } from './guards.tsx';
import { page } from '../core/page.ts';
import { Root } from './Root.tsx';

/** A feature lists its screens, lazily loaded, in its own `routes.ts`. */
interface RoutesFile {
  routes?: RouteObject[];
  /** Parent screens shown without the sidebar. */
  fullPageRoutes?: RouteObject[];
}

const files = Object.entries(import.meta.glob<RoutesFile>('../**/routes.{ts,tsx}', { eager: true }));

function routesOf(space: string, list: keyof RoutesFile = 'routes'): RouteObject[] {
  return files.flatMap(([path, file]) => (path.startsWith(`../${space}/`) ? (file[list] ?? []) : []));
}

export function createRouter(): ReturnType<typeof createBrowserRouter> {
  const inSidebar = [...routesOf('parent'), { Component: AdminGuard, children: routesOf('admin') }];
  return createBrowserRouter([
    {
      Component: Root,
      ErrorBoundary: ErrorScreen,
      HydrateFallback: Loading,
      children: [
        { Component: PublicGuard, children: routesOf('welcome') },
        { Component: ChildGuard, children: routesOf('kiosk') },
        {
          Component: ParentGuard,
          children: [
            ...routesOf('parent', 'fullPageRoutes'),
            {
              lazy: page(() => import('../parent/layout/ParentLayout.tsx'), 'ParentLayout'),
              children: inSidebar,
            },
          ],
        },
        { path: '*', element: <Navigate to="/" replace /> },
      ],
    },
  ]);
}
