import { Button, Menu, MenuDivider, MenuItem } from '@blueprintjs/core';
import { ChevronDown, Desktop, MobilePhone, Reset } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { BREAKPOINTS, isArranged, type Breakpoint } from 'tessera-esg/registry';
import { Dropdown } from '../../ui/Dropdown';
import { resetArrangement, type Draft } from './draft';
import { messages } from './messages';
import { useBuilder, useBuilderStore, type BuilderStore } from './store';

const names = messages.breakpoints;

/** The size whose arrangement this one shows: its own, or the nearest larger that has one. */
function sourceOf({ charts }: Draft, breakpoint: Breakpoint): Breakpoint {
  const upTo = BREAKPOINTS.slice(0, BREAKPOINTS.indexOf(breakpoint) + 1);
  return upTo.findLast((each) => isArranged(charts, each)) ?? 'lg';
}

function reset(store: BuilderStore, breakpoint: Breakpoint): void {
  const { edit, announce } = store.getState();
  edit((draft) => resetArrangement(draft, breakpoint));
  announce(messages.derived(names[sourceOf(store.getState().draft, breakpoint)]));
}

/** Chooses the screen size to arrange, and shows which sizes have an arrangement of their own. */
export function DeviceSwitcher(): ReactNode {
  const store = useBuilderStore();
  const draft = useBuilder((state) => state.draft);
  const current = useBuilder((state) => state.breakpoint);
  const resettable = BREAKPOINTS.filter((each) => each !== 'lg' && isArranged(draft.charts, each));
  const menu = (
    <Menu className="device-menu">
      {BREAKPOINTS.map((breakpoint) => {
        const source = sourceOf(draft, breakpoint);
        return (
          <MenuItem
            key={breakpoint}
            active={breakpoint === current}
            aria-current={breakpoint === current}
            text={names[breakpoint]}
            label={source === breakpoint ? messages.ownLayout : messages.follows(names[source])}
            onClick={() => store.setState({ breakpoint })}
          />
        );
      })}
      {resettable.length > 0 && <MenuDivider />}
      {resettable.map((breakpoint) => (
        <MenuItem
          key={breakpoint}
          icon={<Reset />}
          text={messages.resetSize(names[breakpoint])}
          onClick={() => reset(store, breakpoint)}
        />
      ))}
    </Menu>
  );
  return (
    <Dropdown content={menu}>
      <Button
        className="device-button"
        icon={current === 'lg' || current === 'md' ? <Desktop /> : <MobilePhone />}
        endIcon={<ChevronDown size={12} />}
        text={names[current]}
        aria-label={messages.screenSize(names[current])}
      />
    </Dropdown>
  );
}

/** Says, above the page, whether the size on show has an arrangement of its own. */
export function ArrangementNote(): ReactNode {
  const store = useBuilderStore();
  const breakpoint = useBuilder((state) => state.breakpoint);
  const source = useBuilder(({ draft }) => sourceOf(draft, breakpoint));
  if (breakpoint === 'lg') return null;
  const own = source === breakpoint;
  return (
    <p className="row muted builder-note">
      {own ? messages.arranged : messages.derived(names[source])}
      {own && (
        <Button size="small" text={messages.reset} onClick={() => reset(store, breakpoint)} />
      )}
    </p>
  );
}
