import { isRestricted, type Actor } from '../../platform/actor';
import { nameOfSubject } from '../../platform/audit-names';
import { messages } from './messages';
import { peopleIn } from './people';
import { nameOrNumber } from './sentences';

/** Looks up what ids stand for, each once. */
export interface Names {
  person(id: number): Promise<{ name: string; email: string | null }>;
  thing(subject: string, id: number): Promise<string>;
}

function once<T>(known: Map<string, Promise<T>>, key: string, find: () => Promise<T>): Promise<T> {
  const found = known.get(key) ?? find();
  known.set(key, found);
  return found;
}

export function namesFor(actor: Actor): Names {
  const people = new Map<string, ReturnType<Names['person']>>();
  const things = new Map<string, Promise<string>>();
  const person: Names['person'] = (id) =>
    once(people, String(id), async () => {
      const found = await peopleIn(actor).where('id', '=', id).executeTakeFirst();
      return found ?? { name: messages.formerUser(id), email: null };
    });
  return {
    person,
    thing: (subject, id) =>
      once(things, `${subject} ${id}`, async () => {
        if (subject === 'user') return (await person(id)).name;
        // Another user's limits name places that may be outside the reader's own.
        const isHidden = isRestricted(actor) && subject !== 'group';
        return nameOrNumber(isHidden ? null : await nameOfSubject(actor, subject, id), id);
      }),
  };
}
