export const messages = {
  newPoll: (question: string): string => `Poll: ${question}`,
  pollBody: 'Your vote is anonymous.',
  letter: (body: string, link: string, closes: string, minimum: number, from: string): string =>
    [
      body,
      `Answer here, without signing in:\n${link}`,
      `The link is yours alone, so do not forward it. It works until ${closes}.`,
      `Your answers are not stored with your name. ${from} sees results only for groups of at least ${minimum} people.`,
    ]
      .filter(Boolean)
      .join('\n\n'),
};
