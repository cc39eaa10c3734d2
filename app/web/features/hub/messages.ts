export const messages = {
  hello: (name: string): string => `Hello, ${name}`,
};
