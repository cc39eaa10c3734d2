import { Dashboard } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { catalogueApi } from '../../../../contract/catalogue';
import { Empty, Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { NamePicker } from '../catalogue/NamePicker';
import { messages as shared } from '../messages';
import { IndicatorCoverage } from './IndicatorCoverage';
import { coverageMessages as messages } from './messages';

/** The indicator is in the address, so that a grid can be sent to whoever has gaps to fill. */
export function CoverageTab(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const id = Number(search.get('indicator')) || undefined;
  const first = useCall(catalogueApi.listIndicators, { query: { pageSize: 1 } });
  const named = useCall(
    catalogueApi.listNames,
    { query: { kind: 'indicator', id } },
    { enabled: id !== undefined, placeholderData: keepPreviousData },
  );
  if (named.isLoading) return <Loaded call={named}>{() => null}</Loaded>;
  return (
    <Loaded call={first}>
      {({ items }) => {
        const indicator = named.data?.items[0] ?? items[0];
        if (!indicator) {
          return (
            <div className="card">
              <Empty
                icon={<Dashboard size={20} />}
                title={shared.noIndicators}
                description={shared.noIndicatorsHelp}
              />
            </div>
          );
        }
        const picker = (
          <NamePicker
            kind="indicator"
            label={messages.indicator}
            picked={indicator}
            onPick={(picked) =>
              setSearch({ tab: 'coverage', indicator: String(picked?.id) }, { replace: true })
            }
          />
        );
        return <IndicatorCoverage indicator={indicator} picker={picker} />;
      }}
    </Loaded>
  );
}
