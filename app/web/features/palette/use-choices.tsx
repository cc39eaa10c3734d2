import { Contrast, Control, Flash, LogOut, Moon, TimelineLineChart } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { unitLabel } from 'tessera-esg/registry';
import { searchApi } from '../../../contract/search';
import { paths } from '../../ui/paths';
import { THEME_CHOICES } from '../../ui/preferences';
import { useServices } from '../../ui/services';
import { useCall } from '../../ui/use-call';
import { useDebounced } from '../../ui/use-debounced';
import { useSignOut } from '../accounts';
import { messages } from './messages';

export interface Screen {
  label: string;
  to: string;
  icon: ReactElement;
  section?: string;
}

export interface Choice {
  key: string;
  label: string;
  detail?: string;
  icon: ReactElement;
  run: () => void;
}

interface Choices {
  groups: { title: string; choices: Choice[] }[];
  /** The server has yet to answer for this text. */
  isSearching: boolean;
  error: Error | null;
}

const THEME_ICONS = { light: <Flash />, dark: <Moon />, system: <Contrast /> };

function useCommands(): Choice[] {
  const { preferences } = useServices();
  const signOut = useSignOut();
  return [
    ...THEME_CHOICES.map((mode) => ({
      key: mode,
      label: messages.themes[mode],
      icon: THEME_ICONS[mode],
      run: () => preferences.setState({ mode }),
    })),
    {
      key: 'logout',
      label: messages.logout,
      icon: <LogOut className="mirrored" />,
      run: () => signOut(),
    },
  ];
}

/** What the text finds: screens and commands here, views and indicators on the server. */
export function useChoices(screens: Screen[], text: string): Choices {
  const navigate = useNavigate();
  const asked = useDebounced(text, 150);
  const call = useCall(
    searchApi.search,
    { query: { text: asked } },
    { placeholderData: keepPreviousData },
  );
  const isSearching = asked !== text || call.isPlaceholderData || call.isPending;
  const { views = [], indicators = [] } = call.data ?? {};

  const leadingTo = (to: string): Pick<Choice, 'key' | 'run'> => ({
    key: to,
    run: () => void navigate(to),
  });
  const matches = ({ label }: Choice): boolean => label.toLowerCase().includes(text.toLowerCase());
  // What was found for earlier text stays only while it still fits.
  const stillFits = (choice: Choice): boolean => !isSearching || matches(choice);
  const groups = [
    {
      title: messages.screens,
      choices: screens
        .map(({ label, to, icon, section }) => ({ ...leadingTo(to), label, icon, detail: section }))
        .filter(matches),
    },
    {
      title: messages.views,
      choices: views
        .map(({ title, link }) => ({ ...leadingTo(link), label: title, icon: <Control /> }))
        .filter(stillFits),
    },
    {
      title: messages.indicators,
      choices: indicators
        .map(({ name, unit }) => ({
          ...leadingTo(paths.indicator(name)),
          label: name,
          detail: unitLabel(unit ?? ''),
          icon: <TimelineLineChart />,
        }))
        .filter(stillFits),
    },
    { title: messages.commands, choices: useCommands().filter(matches) },
  ];
  return {
    groups: groups.filter(({ choices }) => choices.length > 0),
    isSearching,
    error: call.error,
  };
}
