import { TOP_RATING, type Answer, type Question } from '../../../contract/surveys';

export const PLACES = ['department', 'location'] as const;
export type Place = (typeof PLACES)[number];
export type Whereabouts = Record<Place, number | null>;

/** All that is ever kept of answers: their sums, for the people of one department and location. */
export interface Cell extends Whereabouts {
  asked: number;
  answered: number;
  /** For each sub-section. A question gives from 0 for its worst answer to 4 for its best. */
  points: number[];
  /** How many took each choice. */
  choices: number[];
}

/** What a round asks. */
export interface Form {
  questions: Question[];
  choices: string[];
}

export const keyOf = ({ department, location }: Whereabouts): string => `${department} ${location}`;

export function subSectionsOf({ questions }: Form): string[] {
  return [...new Set(questions.map(({ subSection }) => subSection))];
}

export function emptyCell({ department, location }: Whereabouts, asked = 0): Cell {
  return { department, location, asked, answered: 0, points: [], choices: [] };
}

function plus(a: number[], b: number[]): number[] {
  return (a.length < b.length ? b : a).map((_, at) => (a[at] ?? 0) + (b[at] ?? 0));
}

/** It keeps a place only if both have it. */
export function join(a: Cell, b: Cell): Cell {
  return {
    department: a.department === b.department ? a.department : null,
    location: a.location === b.location ? a.location : null,
    asked: a.asked + b.asked,
    answered: a.answered + b.answered,
    points: plus(a.points, b.points),
    choices: plus(a.choices, b.choices),
  };
}

export function totalOf(cells: Cell[]): Cell {
  return cells.reduce(join, emptyCell({ department: null, location: null }));
}

/** Joins the cells that have the same key. */
export function joinBy<Key>(cells: Cell[], key: (cell: Cell) => Key): Map<Key, Cell> {
  const joined = new Map<Key, Cell>();
  for (const cell of cells) {
    const known = joined.get(key(cell));
    joined.set(key(cell), known ? join(known, cell) : cell);
  }
  return joined;
}

export function withAnswer(cell: Cell, form: Form, { ratings, choice }: Answer): Cell {
  const sums = new Map<string, number>();
  for (const [at, { subSection, reversed }] of form.questions.entries()) {
    const rating = ratings[at] ?? 1;
    sums.set(
      subSection,
      (sums.get(subSection) ?? 0) + (reversed ? TOP_RATING - rating : rating - 1),
    );
  }
  const choices = form.choices.map((_, at) => Number(at + 1 === choice));
  return join(cell, { ...cell, asked: 0, answered: 1, points: [...sums.values()], choices });
}

/** From 0 to 100 for each sub-section, of a cell that has answers. */
export function scoresOf({ points, answered }: Cell, form: Form): number[] {
  return subSectionsOf(form).map((name, at) => {
    const questions = form.questions.filter(({ subSection }) => subSection === name).length;
    return (100 * (points[at] ?? 0)) / ((TOP_RATING - 1) * questions * answered);
  });
}
