import { SITES, teamsOf } from '../../../../fixtures/sample/organisation';
import { PLACE_KINDS } from '../../../contract/catalogue';
import { inTransaction, type Scope } from '../../platform/database';
import { addMember, createAccount } from '../accounts';
import { keptIds, loadAliases, registerPlaces } from '../catalogue';
import { placesIn, selectEmployees, type Places } from './people';

export interface SampleEmployee {
  accountId: number;
  places: Places;
  department: string;
  location: string;
}

/** This share of the sample's headcount uses the hub. */
const ON_THE_HUB = 0.25;

const domainOf = ({ organisationId }: Scope): string => `staff.sample${organisationId}.invalid`;

export async function sampleEmployees(scope: Scope): Promise<SampleEmployee[]> {
  const people = await selectEmployees(scope)
    .where('email', 'like', `%@${domainOf(scope)}`)
    .orderBy('account_id')
    .execute();
  return people.map((person) => ({
    accountId: person.account_id,
    places: placesIn(person),
    department: person.department,
    location: person.location,
  }));
}

/** Adds made-up staff, once. Their accounts have no password and no mailbox. */
export function addSampleEmployees(outer: Scope): Promise<void> {
  const staff = SITES.flatMap((site) =>
    teamsOf(site).flatMap(([department, size]) =>
      Array.from({ length: Math.round(size * ON_THE_HUB) }, () => ({
        company: site.company,
        department,
        location: site.name,
      })),
    ),
  );
  return inTransaction(outer, async (scope) => {
    const { db, organisationId } = scope;
    const ofSample = db.selectFrom('accounts').where('email', 'like', `%@${domainOf(scope)}`);
    if (await ofSample.select('id').limit(1).executeTakeFirst()) return;
    const ids = new Map<string, number>();
    for (const kind of PLACE_KINDS) {
      await registerPlaces(
        scope,
        kind,
        staff.map((person) => person[kind]),
      );
      const kept = await keptIds(scope, kind);
      for (const [name, id] of await loadAliases(scope, kind)) {
        ids.set(`${kind} ${name}`, kept.get(id) ?? id);
      }
    }
    for (const [at, { company, department, location }] of staff.entries()) {
      const accountId = await createAccount(db, {
        email: `employee${at + 1}@${domainOf(scope)}`,
        firstName: 'Sample',
        lastName: `Employee ${at + 1}`,
        isVerified: true,
      });
      await addMember(scope, accountId, { groups: ['Basic_Users'] });
      await db
        .updateTable('members')
        .set({
          company_id: ids.get(`company ${company}`),
          department_id: ids.get(`department ${department}`),
          location_id: ids.get(`location ${location}`),
        })
        .where((where) => where.and({ organisation_id: organisationId, account_id: accountId }))
        .execute();
    }
  });
}
