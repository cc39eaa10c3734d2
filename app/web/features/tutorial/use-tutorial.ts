import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { shellApi } from '../../../contract/shell';
import { useServices } from '../../ui/services';
import { useUser } from '../../ui/user';

interface TutorialState {
  isShown: boolean;
  /** How often it has been asked for since it last ended. */
  reopened: number;
  reopen: () => void;
  end: () => void;
}

/** A new user meets it on their home screen until they end it. When asked for, it shows anywhere. */
export function useTutorial(home: string): TutorialState {
  const { api } = useServices();
  const { tutorialRequired } = useUser();
  const { pathname } = useLocation();
  const [reopened, setReopened] = useState(0);
  const ending = useMutation({ mutationFn: () => api(shellApi.endTutorial, {}) });
  return {
    isShown: reopened > 0 || (tutorialRequired && ending.isIdle && pathname === home),
    reopened,
    reopen: () => setReopened(reopened + 1),
    end() {
      setReopened(0);
      if (tutorialRequired) ending.mutate();
    },
  };
}
