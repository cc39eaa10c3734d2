import { Button } from '@blueprintjs/core';
import { NO_VALUE } from 'tessera-esg/registry';
import type { NamedMeaning } from '../../../contract/data-sets';
import type { Column } from '../../ui/DataTable';
import { meaningMessages as messages } from './meaning-messages';

/** The columns that describe a meaning, the same before and after a file is confirmed. */
export function meaningColumns<Row extends NamedMeaning>(
  onEdit?: (row: Row) => void,
): Column<Row>[] {
  const described: Column<Row>[] = [
    {
      title: messages.aggregation,
      sort: 'aggregation',
      minor: true,
      cell: ({ aggregation, unit, percentScale }) => (
        <>
          {messages.aggregations[aggregation]}
          {unit === '%' && percentScale === 'fraction' && (
            <small className="muted cell-note">
              <bdi>{messages.fraction}</bdi>
            </small>
          )}
        </>
      ),
    },
    {
      title: messages.goodDirection,
      minor: true,
      cell: (row) => messages.directions[row.goodDirection],
    },
    {
      title: messages.code,
      minor: true,
      cell: ({ code }) => (code ? messages.codes[code] : NO_VALUE),
    },
  ];
  if (!onEdit) return described;
  const edit: Column<Row> = {
    title: messages.edit,
    hideTitle: true,
    align: 'end',
    cell: (row) => (
      <Button
        variant="minimal"
        intent="primary"
        size="small"
        text={messages.edit}
        aria-label={messages.editNamed(row.name)}
        onClick={() => onEdit(row)}
      />
    ),
  };
  return [...described, edit];
}
