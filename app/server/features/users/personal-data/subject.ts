import type { Scope } from '../../../platform/database';
import type { Subject } from '../../../platform/personal-data';
import type { Services } from '../../../platform/services';
import type { Person } from '../../accounts';

export function subjectOf(services: Services, { db, organisationId }: Scope, of: Person): Subject {
  const { account_id: id, email, first_name: firstName, last_name: lastName } = of;
  return { services, db, organisationId, person: { id, email, firstName, lastName } };
}
