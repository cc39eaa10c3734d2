import type { OpenBook } from '../../../contract/carbon';
import { requiredContext } from '../../ui/context';

/** The carbon book, which the page has loaded for its tabs. */
export const [BookContext, useBook] = requiredContext<OpenBook>('Book');
