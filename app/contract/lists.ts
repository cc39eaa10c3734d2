import { number, object, string, type ObjectSchema } from 'yup';

export const PAGE_SIZES = [5, 10, 15, 25];
export const LARGEST_PAGE = 500;

export type ListQuery = {
  search?: string;
  sort?: string;
  direction?: 'asc' | 'desc';
  /** From 1. */
  page?: number;
  pageSize?: number;
};

/** The query of a list that the server searches, sorts by one of `sorts`, and pages. */
export function listQuery(sorts: readonly string[]): ObjectSchema<ListQuery> {
  return object({
    search: string().max(200),
    sort: string().oneOf(sorts),
    direction: string().oneOf(['asc', 'desc'] as const),
    page: number().integer().min(1).max(1_000_000),
    pageSize: number().integer().min(1).max(LARGEST_PAGE),
  });
}

/** How many rows match, on all pages. */
export const total = number().integer().required();
