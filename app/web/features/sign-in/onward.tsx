import type { ReactNode } from 'react';
import { Link, Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import type { User } from '../../../contract/accounts';
import { paths } from '../../ui/paths';
import { Loading } from '../../ui/States';
import { nextPath, useEnterSession, useSession } from '../accounts';
import { messages } from './messages';

interface Onward {
  next: string;
  /** Another step of signing in, with `next` carried along. */
  step(path: string): string;
  enter(user: User): void;
}

export function useOnward(): Onward {
  const asked = useSearchParams()[0].get('next');
  const navigate = useNavigate();
  const enterSession = useEnterSession();
  const next = nextPath(asked);
  return {
    next,
    step: (path) => (asked ? `${path}?next=${encodeURIComponent(next)}` : path),
    enter(user) {
      enterSession(user);
      void navigate(next, { replace: true });
    },
  };
}

/** Sends on someone who is signed in already, unless the route is an unprotected one. */
export function VisitorsOnly(props: { unprotected?: boolean; children: ReactNode }): ReactNode {
  const session = useSession();
  const { next } = useOnward();
  if (session.isPending) return <Loading />;
  return session.data && !props.unprotected ? <Navigate to={next} replace /> : props.children;
}

export function BackToSignIn(): ReactNode {
  return <Link to={useOnward().step(paths.login)}>{messages.backToSignIn}</Link>;
}
