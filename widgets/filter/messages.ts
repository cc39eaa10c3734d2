export const messages = {
  search: 'Search',
  searchIn: (title: string): string => `Search ${title}`,
  all: 'All',
  noMatches: 'No records found',
  more: (count: number): string => `Search to see ${count.toLocaleString('en')} more.`,
};
