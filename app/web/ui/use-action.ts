import { useMutation } from '@tanstack/react-query';
import { useServices } from './services';
import { useRefresh } from './use-call';

/** A change that needs no form. Its outcome is told in a notice. */
export function useAction(
  work: () => Promise<unknown>,
  success: string,
  onDone?: () => void,
): { run: () => void; busy: boolean } {
  const { notices } = useServices();
  const refresh = useRefresh();
  const { mutate, isPending } = useMutation({
    mutationFn: work,
    onSuccess() {
      notices.success(success);
      onDone?.();
    },
    onError: ({ message }) => notices.error(message),
    onSettled: () => refresh(),
  });
  return { run: () => isPending || mutate(), busy: isPending };
}
