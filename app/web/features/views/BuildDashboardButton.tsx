import { Button, type ButtonProps } from '@blueprintjs/core';
import { Control } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { viewsApi } from '../../../contract/views';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { useCan } from '../../ui/user';
import { messages } from './messages';

type Props = { dataSetId: number } & Pick<ButtonProps, 'size' | 'variant' | 'autoFocus'>;

/** Makes a dashboard from a confirmed data set, and opens it. */
export function BuildDashboardButton({ dataSetId, ...look }: Props): ReactNode {
  const { api, notices } = useServices();
  const navigate = useNavigate();
  const refresh = useRefresh();
  const build = useMutation({
    mutationFn: () => api(viewsApi.build, { params: { id: dataSetId } }),
    onSuccess({ perspective }) {
      void refresh(viewsApi.list);
      void navigate(paths.view(perspective));
    },
    onError: (error) => notices.error(`${messages.notCreated} ${error.message}`),
  });
  if (!useCan('insights_reports_create')) return null;
  return (
    <Button
      intent="primary"
      icon={<Control />}
      text={messages.build}
      loading={build.isPending}
      onClick={() => build.mutate()}
      {...look}
    />
  );
}
