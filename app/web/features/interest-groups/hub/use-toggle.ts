import { useMutation } from '@tanstack/react-query';
import { useId } from 'react';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';

/** Something on or off that shows its new state at once, and goes back if the server refuses. */
export function useToggle(
  saved: boolean,
  save: (isOn: boolean) => Promise<unknown>,
): [isOn: boolean, toggle: () => void] {
  const { notices } = useServices();
  const refresh = useRefresh();
  const { mutate, isPending, variables } = useMutation({
    scope: { id: useId() },
    mutationFn: save,
    onError: ({ message }) => notices.error(message),
    onSettled: () => refresh(),
  });
  const isOn = isPending ? variables : saved;
  return [isOn, () => mutate(!isOn)];
}
