import type { ReactNode } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router-dom';
import { idOf } from '../../../../contract/endpoint';
import { frameworksApi } from '../../../../contract/frameworks';
import { REPORT_PAGES, reportLink, reportsApi } from '../../../../contract/reports';
import { Page } from '../../../ui/Page';
import { Loaded, Loading } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { TRAIL } from '../messages';
import { useReportChange } from '../use-report-change';
import { toFields, type Settings } from './settings';
import { usePeriods } from './use-periods';
import { Wizard } from './Wizard';
import { words } from './words';

function NewReport({ id }: { id: number }): ReactNode {
  const navigate = useNavigate();
  const call = useCall(frameworksApi.manifest, { params: { id } });
  const { periods, likely, isLoading } = usePeriods();
  const create = useReportChange({
    run: (api, settings: Settings) =>
      api(reportsApi.create, { body: { ...toFields(settings, periods), frameworkId: id } }),
    done: words.created,
    after: ({ integratedReport }) =>
      void navigate(reportLink('edit', integratedReport), { replace: true }),
    showsError: true,
  });
  const framework = call.data?.data;
  return (
    <Page
      title={framework ? words.title(framework.name) : words.newReport}
      trail={TRAIL}
      description={framework && <bdi>{`${framework.fullName} · ${framework.version}`}</bdi>}
    >
      <Loaded call={call}>
        {({ data: manifest }) =>
          isLoading ? (
            <Loading />
          ) : (
            <Wizard
              isNew
              manifest={manifest}
              periods={periods}
              initial={{
                topics: manifest.topics.map(({ uuid }) => uuid),
                name: '',
                carryFrom: '',
                start: likely?.start ?? '',
                end: likely?.end ?? '',
                approver: '',
                others: [],
              }}
              sending={create}
              onSubmit={(settings) => create.mutate(settings)}
              onCancel={() => void navigate(REPORT_PAGES)}
            />
          )
        }
      </Loaded>
    </Page>
  );
}

export function NewReportPage(): ReactNode {
  const { frameworkId } = useParams();
  if (!idOf('framework').isValidSync(frameworkId)) return <Navigate to="/404" replace />;
  return <NewReport key={frameworkId} id={Number(frameworkId)} />;
}
