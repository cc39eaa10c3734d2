import { usersApi } from '../../../app/contract/users';
import { firstSignIn } from '../../api/support/users';

/** Adds someone with no permissions, and gives their signed-in client. */
export async function joinAsEmployee(app, admin, firstName, more = {}) {
  const [email, password] = [`${firstName.toLowerCase()}@example.com`, 'a temporary password'];
  await admin(usersApi.add, { body: { email, firstName, lastName: 'Tester', password, ...more } });
  return firstSignIn(app, email, password);
}
