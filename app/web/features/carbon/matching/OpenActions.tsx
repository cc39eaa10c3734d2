import { Button, Menu, MenuDivider, MenuItem } from '@blueprintjs/core';
import { More } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { OpenActivity } from '../../../../contract/carbon';
import { countryName, UK, type Book, type Rule } from '../../../../contract/carbon-book';
import { Dropdown } from '../../../ui/Dropdown';
import { useBook } from '../use-book';
import { nameOf } from './activity-columns';
import { openWords as words } from './messages';
import type { Draft } from './RuleDialog';
import { reachOf, ruleFor, type Split } from './rules';
import { useColumns } from './use-columns';

interface Props {
  item: OpenActivity;
  split?: Split;
  onSplit: (split: Split) => void;
  onAccept: () => void;
  onEdit: (draft: Draft) => void;
}

/** Where UK factors were refused: the one country of the row's sites. */
function countryOf({ problem, locations }: OpenActivity, { sites, settings }: Book): string | null {
  if (problem !== 'abroad') return null;
  const site = sites.find(({ location }) => location === locations[0]?.id);
  const country = site?.country ?? settings.country;
  return country === UK ? null : country;
}

export function OpenActions({ item, split, onSplit, onAccept, onEdit }: Props): ReactNode {
  const { book, editable } = useBook();
  const indicator = item.indicator.id;
  const columns = useColumns()
    .of(indicator)
    .filter(({ values }) => !split && values > 1);
  const name = nameOf(item, Boolean(split));
  const country = countryOf(item, book);

  function edit(leaveOut: boolean): void {
    const fresh: Rule = { ...ruleFor(item, split), country };
    // One indicator may come in units that no one factor fits.
    if (item.problem === 'unit' && item.unit)
      fresh.conditions.push({ member: 'esg.unit', operator: 'equals', values: [item.unit] });
    const rule = book.rules.findLast((one) => reachOf(one) === reachOf(fresh)) ?? fresh;
    onEdit({ rule, leaveOut, unit: item.unit, factorName: item.suggestion?.name ?? undefined });
  }

  const menu = (
    <Menu className="matching-menu">
      {editable && (
        <>
          {item.suggestion && <MenuItem text={words.accept} onClick={onAccept} />}
          <MenuItem
            text={country ? words.ruleFor(countryName(country)) : words.choose}
            onClick={() => edit(false)}
          />
          <MenuItem text={words.leaveOut} onClick={() => edit(true)} />
          {columns.length > 0 && <MenuDivider />}
        </>
      )}
      {columns.map(({ member, title }) => (
        <MenuItem
          key={member}
          text={words.splitByColumn(title)}
          onClick={() => onSplit({ indicator, by: member })}
        />
      ))}
    </Menu>
  );
  return (
    <div className="row book-actions matching-actions">
      {editable &&
        (item.suggestion ? (
          <Button
            className="matching-first"
            text={words.accept}
            aria-label={words.acceptFor(name)}
            onClick={onAccept}
          />
        ) : (
          <Button
            className="matching-first"
            text={words.choose}
            aria-label={words.chooseFor(name)}
            onClick={() => edit(false)}
          />
        ))}
      {(editable || columns.length > 0) && (
        <Dropdown content={menu}>
          <Button variant="minimal" icon={<More />} aria-label={words.moreFor(name)} />
        </Dropdown>
      )}
    </div>
  );
}
