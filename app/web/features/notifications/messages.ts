const badge = (unread: number): string => (unread > 99 ? '99+' : String(unread));

export const messages = {
  notifications: 'Notifications',
  bell: (unread: number): string =>
    unread > 0 ? `Notifications, ${badge(unread)} unread` : 'Notifications',
  badge,
  markAll: 'Mark all as read',
  markOne: (title: string): string => `Mark as read: ${title}`,
  markRead: 'Mark as read',
  empty: 'No notifications',
  emptyHelp: 'Alerts, and anything else that needs you, will appear here.',
};
