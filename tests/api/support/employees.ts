import { PLACE_KINDS } from '../../../app/contract/catalogue';
import { loadAliases, registerPlaces } from '../../../app/server/features/catalogue';

/** The id of a company, department or location, which is added if it is new. */
export async function placeId({ scope }, kind, name) {
  await registerPlaces(scope, kind, [name]);
  return (await loadAliases(scope, kind)).get(name);
}

/** A signed-in employee with no admin rights, who works in the named places. */
export async function addEmployee(org, places = {}) {
  const employee = await org.addUser({ groups: ['Basic_Users'] });
  for (const kind of PLACE_KINDS.filter((each) => places[each])) {
    await org.scope.db
      .updateTable('members')
      .set({ [`${kind}_id`]: await placeId(org, kind, places[kind]) })
      .where('account_id', '=', employee.id)
      .execute();
  }
  return employee;
}
