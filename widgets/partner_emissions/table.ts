import type { TextTable, WidgetViewProps } from 'tessera-esg/registry';
import { figureCell, textTable } from '../kit/text-table';
import type { PartnerOptions } from './definition';
import { messages } from './messages';
import { rank, type Partner } from './ranking';

export function tableOf({ data }: WidgetViewProps<PartnerOptions>): TextTable {
  const [[grouping], [column]] = [data.main.groupings, data.main.measures];
  const { partners, missing = [] } = rank(data, Infinity);
  const told = partners.some(({ basis }) => basis);
  const ranked = new Set(partners.map(({ category }) => category.label));
  const owing = new Set(missing);
  const basisText = ({ category, basis }: Partner): string =>
    [basis && messages[basis], owing.has(category.label) && messages.none]
      .filter(Boolean)
      .join(' · ');
  return textTable({
    columns: [
      { title: grouping?.title ?? '' },
      { title: column?.title ?? '', figures: true },
      { title: messages.share, figures: true },
      { title: messages.trend },
      ...(told ? [{ title: messages.basis }] : []),
    ],
    rows: [
      ...partners.map((partner) => [
        partner.category.label,
        figureCell(partner.value, column?.unit ?? null),
        figureCell(partner.share, '%'),
        partner.course ? messages[partner.course] : '',
        ...(told ? [basisText(partner)] : []),
      ]),
      ...missing
        .filter((name) => !ranked.has(name))
        .map((name) => [name, figureCell(null, null, messages.none), figureCell(null, null)]),
    ],
  });
}
