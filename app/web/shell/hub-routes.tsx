import { Book, Chat, Form, Home, People } from '@blueprintjs/icons';
import type { RouteObject } from 'react-router-dom';
import { isEmployee } from '../../contract/permissions';
import { paths } from '../ui/paths';
import { messages } from './messages';
import { Portal, type PortalPlan } from './Portal';
import { screen } from './screen';

const HUB: PortalPlan = {
  home: paths.hub,
  admits: isEmployee,
  links: [
    { label: messages.hub.home, to: paths.hub, icon: <Home /> },
    { label: messages.hub.library, to: paths.hubLibrary, icon: <Book /> },
    { label: messages.hub.groups, to: paths.hubGroups, icon: <People /> },
    { label: messages.hub.surveys, to: paths.hubSurveys, icon: <Form /> },
    { label: messages.hub.ask, to: paths.hubAsk, icon: <Chat /> },
  ],
};

/** The admin's side of what employees do in the hub. */
export const socialStudioRoutes: RouteObject[] = [];

const employeeRoutes: RouteObject[] = [
  screen(paths.hub, () => import('../features/hub'), 'HomePage'),
  screen(`${paths.hub}/account`, () => import('../features/security'), 'AccountPage'),
];

export const hubRoutes: RouteObject[] = [
  {
    element: <Portal plan={HUB} />,
    children: [
      {
        lazy: async () => ({ Component: (await import('../features/hub')).CountViews }),
        children: employeeRoutes,
      },
    ],
  },
];
