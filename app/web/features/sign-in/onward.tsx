import type { ReactNode } from 'react';
import { Link, Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import type { User } from '../../../contract/accounts';
import { landingOf } from '../../ui/landing';
import { paths } from '../../ui/paths';
import { Loading } from '../../ui/States';
import { nextPath, useEnterSession, useSession } from '../accounts';
import { messages } from './messages';

interface Onward {
  /** For a sign-in that ends elsewhere. The root leads each user to their own area. */
  next: string;
  /** Where this user goes: what they asked for, or else their own area. */
  nextFor(user: User): string;
  /** Another step of signing in, with `next` carried along. */
  step(path: string): string;
  enter(user: User): void;
}

export function useOnward(): Onward {
  const asked = useSearchParams()[0].get('next');
  const navigate = useNavigate();
  const enterSession = useEnterSession();
  const next = asked ? nextPath(asked) : '/';
  const nextFor = ({ roles }: User): string => (asked ? next : landingOf(roles));
  return {
    next,
    nextFor,
    step: (path) => (asked ? `${path}?next=${encodeURIComponent(next)}` : path),
    enter(user) {
      enterSession(user);
      void navigate(nextFor(user), { replace: true });
    },
  };
}

/** Sends on someone who is signed in already, unless the route is an unprotected one. */
export function VisitorsOnly(props: { unprotected?: boolean; children: ReactNode }): ReactNode {
  const session = useSession();
  const { nextFor } = useOnward();
  if (session.isPending) return <Loading />;
  return session.data && !props.unprotected ? (
    <Navigate to={nextFor(session.data)} replace />
  ) : (
    props.children
  );
}

export function BackToSignIn(): ReactNode {
  return <Link to={useOnward().step(paths.login)}>{messages.backToSignIn}</Link>;
}
