export const messages = {
  undelivered: (recipient: string): string => `Mail to ${recipient} was not delivered`,
};
