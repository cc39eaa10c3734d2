// How a dashboard's dates and filters reach its charts' queries, for the page and the server alike.

export * from './filled';
export * from './marks';
export * from './picks';
export * from './scope';
export * from './without';
