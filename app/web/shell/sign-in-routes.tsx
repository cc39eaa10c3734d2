import type { ReactNode } from 'react';
import { Navigate, useLocation, type RouteObject } from 'react-router-dom';
import type * as SignIn from '../features/sign-in';
import { paths } from '../ui/paths';

const page = (path: string, name: keyof typeof SignIn, unprotected?: boolean): RouteObject => ({
  path,
  async lazy() {
    const Screen = (await import('../features/sign-in'))[name];
    return { element: <Screen unprotected={unprotected} /> };
  },
});

function ToSignIn(): ReactNode {
  return <Navigate to={paths.login + useLocation().search} replace />;
}

export const signInRoutes: RouteObject[] = [
  { path: '/auth', Component: ToSignIn },
  page(paths.login, 'SignInPage'),
  page(`${paths.login}-unprotected`, 'SignInPage', true),
  page(paths.register, 'RegisterPage'),
  page(`${paths.register}-unprotected`, 'RegisterPage', true),
  page(paths.verify, 'VerifyPage'),
  page(paths.resetPassword, 'ResetPasswordPage'),
  page(paths.forgotPassword, 'ForgotPasswordPage'),
];
