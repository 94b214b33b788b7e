import type { RouteObject } from 'react-router-dom';
import { page } from '../../core/page.ts';

export const fullPageRoutes: RouteObject[] = [
  { path: '/onboarding', lazy: page(() => import('./Onboarding.tsx'), 'Onboarding') },
];
