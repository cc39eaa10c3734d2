import { Button } from '@blueprintjs/core';
import { ArrowDown, ArrowUp, DragHandleVertical, Edit, Plus } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import {
  MOST_SCREENS,
  NUMBERED_SCREENS,
  onboardingApi,
  type OnboardingScreen,
  type ScreenFields,
} from '../../../contract/onboarding';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { Cover } from '../media';
import { messages } from './messages';
import { ScreenDialog } from './ScreenDialog';

const words = messages.screens;

export function ScreenList({
  data,
  revision,
}: {
  data: OnboardingScreen[];
  revision: number;
}): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const [opened, setOpened] = useState<OnboardingScreen | 'new'>();
  const [dragged, setDragged] = useState<OnboardingScreen>();
  const [said, setSaid] = useState('');
  const reorder = useMutation({
    scope: { id: 'onboarding order' },
    mutationFn: (body: { screens: OnboardingScreen[]; revision: number }) =>
      api(onboardingApi.saveScreens, { body }),
    onError: ({ message }) => notices.error(message),
    onSettled: () => refresh(onboardingApi.screens),
  });
  // A move shows at once, and the next one builds on it.
  const pending = reorder.isPending ? reorder.variables : undefined;
  const screens = pending?.screens ?? data;

  function move(screen: OnboardingScreen, to: number): void {
    if (!screens[to] || screens[to].id === screen.id) return;
    const moved = screens.filter(({ id }) => id !== screen.id).toSpliced(to, 0, screen);
    reorder.mutate({ screens: moved, revision: pending ? pending.revision + 1 : revision });
    setSaid(words.moved(screen.name, to + 1, screens.length));
  }

  function replace(next: ScreenFields[], seen?: number): Promise<unknown> {
    const at = screens.findIndex(({ id }) => opened !== 'new' && id === opened?.id);
    const all: ScreenFields[] = screens;
    const changed = at < 0 ? [...all, ...next] : all.toSpliced(at, 1, ...next);
    return api(onboardingApi.saveScreens, { body: { screens: changed, revision: seen } });
  }

  return (
    <div className="stack">
      {screens.length === 0 && <p className="muted">{words.none}</p>}
      <ol className="plain-list screen-list" aria-label={words.title} hidden={screens.length === 0}>
        {screens.map((screen, at) => (
          <li
            key={screen.id}
            draggable
            data-dragged={dragged?.id === screen.id}
            onDragStart={() => setDragged(screen)}
            onDragEnd={() => setDragged(undefined)}
            onDragOver={(event) => dragged && event.preventDefault()}
            onDrop={() => dragged && move(dragged, at)}
          >
            <DragHandleVertical className="muted" />
            <Cover src={screen.imageUrl} />
            <div>
              <span className="eyebrow">{at < NUMBERED_SCREENS ? at + 1 : words.spare}</span>
              <bdi>{screen.name}</bdi>
            </div>
            <Button
              variant="minimal"
              icon={<ArrowUp />}
              aria-label={words.up(screen.name)}
              aria-disabled={at === 0}
              onClick={() => move(screen, at - 1)}
            />
            <Button
              variant="minimal"
              icon={<ArrowDown />}
              aria-label={words.down(screen.name)}
              aria-disabled={at === screens.length - 1}
              onClick={() => move(screen, at + 1)}
            />
            <Button
              variant="minimal"
              icon={<Edit />}
              aria-label={words.editOf(screen.name)}
              onClick={() => setOpened(screen)}
            />
          </li>
        ))}
      </ol>
      <p className="visually-hidden" role="status">
        {said}
      </p>
      <div>
        <Button
          icon={<Plus />}
          text={words.add}
          disabled={screens.length >= MOST_SCREENS}
          onClick={() => setOpened('new')}
        />
      </div>
      {opened && (
        <ScreenDialog
          screen={opened === 'new' ? undefined : opened}
          revision={revision}
          replace={replace}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
