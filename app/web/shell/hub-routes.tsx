import { Book, Chat, Form, Home, People } from '@blueprintjs/icons';
import type { RouteObject } from 'react-router-dom';
import { isEmployee } from '../../contract/permissions';
import { paths } from '../ui/paths';
import { needing } from './AdminArea';
import { messages } from './messages';
import { Portal, type PortalPlan } from './Portal';
import { screen } from './screen';
import { surveyRoutes } from './survey-routes';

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

const content = (): Promise<typeof import('../features/content')> => import('../features/content');
const groups = (): Promise<typeof import('../features/interest-groups')> =>
  import('../features/interest-groups');

/** The admin's side of what employees do in the hub. */
export const socialStudioRoutes: RouteObject[] = [
  surveyRoutes.admin,
  needing(
    'manage_content',
    screen(paths.content, content, 'ContentPage'),
    screen(`${paths.content}/add-digital-resource`, content, 'ResourceFormPage'),
    screen(`${paths.content}/edit-digital-resource/:id`, content, 'ResourceFormPage'),
    screen(`${paths.content}/add-news`, content, 'NewsFormPage'),
    screen(`${paths.content}/edit-news/:id`, content, 'NewsFormPage'),
    screen(`${paths.content}/add-container`, content, 'ContainerFormPage'),
    screen(`${paths.content}/edit-digital-resource-container/:id`, content, 'ContainerFormPage'),
  ),
  needing(
    'manage_communications',
    screen(paths.communication, () => import('../features/communications'), 'CommunicationsPage'),
  ),
  needing(
    'manage_settings',
    screen(
      paths.platformSettings,
      () => import('../features/platform-settings'),
      'PlatformSettingsPage',
    ),
  ),
  needing(
    'manage_interest_groups',
    screen(paths.interestGroups, groups, 'GroupsPage'),
    screen(`${paths.interestGroups}/add-interest-group`, groups, 'GroupFormPage'),
    screen(`${paths.interestGroups}/edit-interest-group/:groupId`, groups, 'GroupFormPage'),
    screen(`${paths.interestGroups}/:groupId`, groups, 'GroupPage'),
  ),
];

const employeeRoutes: RouteObject[] = [
  screen(paths.hub, () => import('../features/hub'), 'HomePage'),
  screen(paths.hubGroups, groups, 'HubGroupsPage'),
  screen(`${paths.hubGroups}/:groupId`, groups, 'HubGroupPage'),
  screen(`${paths.hubGroups}/posts/:postId`, groups, 'PostPage'),
  screen(paths.hubAsk, () => import('../features/communications'), 'AskPage'),
  screen(paths.hubWelcome, () => import('../features/hub'), 'WelcomePage'),
  screen(`${paths.hub}/account`, () => import('../features/security'), 'AccountPage'),
  screen(paths.hubLibrary, content, 'LibraryPage'),
  screen(`${paths.hubLibrary}/:id`, content, 'ResourceReaderPage'),
  screen(`${paths.hubLibrary}/collections/:id`, content, 'CollectionPage'),
  screen(paths.hubNews, content, 'NewsPage'),
  screen(`${paths.hubNews}/:id`, content, 'NewsReaderPage'),
  surveyRoutes.hub,
];

export const hubRoutes: RouteObject[] = [
  surveyRoutes.mailed,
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
