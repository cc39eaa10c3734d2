export const messages = {
  skip: 'Skip to content',
  home: 'Tessera home',
  navigation: 'Main',
  openNavigation: 'Open navigation',
  menu: 'Menu',
  tools: 'Tools',
  buy: 'Buy',
  insights: 'Insights',
  management: 'Management Studio',
  dashboard: 'Dashboard',
  environment: 'Environment',
  social: 'Social',
  governance: 'Governance',
  dashboards: 'Dashboards',
  data: 'Data',
  loadingPage: 'Loading the page',
  goHome: 'Go to the dashboard',
  signOut: 'Logout',
  reload: 'Reload',
  notices: {
    401: {
      title: 'No access',
      description: 'Your account may not open this page. An administrator can grant it.',
    },
    404: {
      title: 'Page not found',
      description: 'The address may be mistyped, or the page may have been deleted.',
    },
    500: {
      title: 'Something went wrong',
      description: 'The page could not be shown. Your saved work is safe.',
    },
    pricing: {
      title: 'Nothing to buy',
      description: 'This installation has every feature, and takes no payments.',
    },
  },
};
