import type { RouteObject } from 'react-router-dom';
import { page } from '../core/page.ts';
import { Picker } from './picker/Picker.tsx';

const screens: RouteObject[] = [
  { path: '/', lazy: page(() => import('./landing/Landing.tsx'), 'Landing') },
  { path: '/signup-parent', lazy: page(() => import('./signUp/SignUp.tsx'), 'SignUp') },
  { path: '/email-confirmation', lazy: page(() => import('./recovery/RecoveryKey.tsx'), 'RecoveryKey') },
  { path: '/login-parent', lazy: page(() => import('./signIn/SignIn.tsx'), 'SignIn') },
  { path: '/confirm-parent', lazy: page(() => import('./signIn/ConfirmParent.tsx'), 'ConfirmParent') },
  { path: '/forgot-password', lazy: page(() => import('./recovery/ForgotPassword.tsx'), 'ForgotPassword') },
  { path: '/new-password', lazy: page(() => import('./recovery/NewPassword.tsx'), 'NewPassword') },
  // The start-up screen, hence the one that is not loaded lazily.
  { path: '/login-enfant', Component: Picker },
];

export const routes: RouteObject[] = import.meta.env.VITE_PREVIEW_PASSWORD
  ? [{ lazy: page(() => import('./preview/PreviewGate.tsx'), 'PreviewGate'), children: screens }]
  : screens;
