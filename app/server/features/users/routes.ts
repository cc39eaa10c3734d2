import { directoryApi } from '../../../contract/directory';
import { userGroupsApi } from '../../../contract/user-groups';
import { userImportApi } from '../../../contract/user-import';
import { usersApi as api } from '../../../contract/users';
import { done, route, type Route } from '../../platform/http/route';
import type { PersonalData } from '../../platform/personal-data';
import { readListFile } from '../list-files';
import { addUser } from './add';
import { administer } from './authority';
import { listFilters, listRoles } from './choices';
import { listColleagues } from './directory';
import { createGroup, deleteGroup, describeGroups, updateGroup } from './groups';
import { checkUsers, inviteUsers, usersTemplate } from './import/import';
import { USER_FILE } from './import/user-file';
import { approveRequest, declineRequest, resendInvitation, withdrawInvitation } from './joining';
import { readPhoto, replacePhoto, updateOwnProfile } from './own-profile';
import { erasePerson } from './personal-data/erase';
import { exportPerson } from './personal-data/export';
import { getUser, listUsers } from './read';
import { removeLostFactor, setTemporaryPassword, updateUser } from './update';

export const userRoutes = (personalData: PersonalData[]): Route[] => [
  route(api.list, ({ actor, query }) => listUsers(actor, query)),
  route(api.get, ({ actor, params }) => getUser(actor, params.id)),
  route(api.roles, async () => ({ roles: listRoles() })),
  route(api.filters, async ({ actor }) => ({ filters: await listFilters(actor) })),
  route(api.add, ({ services, actor, body }) =>
    administer(actor, async (admin) =>
      getUser(admin, await addUser(admin, services.origin(), body)),
    ),
  ),
  route(api.update, ({ actor, params, body }) =>
    administer(actor, async (admin) => {
      await updateUser(admin, params.id, body);
      return getUser(admin, params.id);
    }),
  ),
  route(api.setTemporaryPassword, ({ actor, params, body }) =>
    done(administer(actor, (admin) => setTemporaryPassword(admin, params.id, body.password))),
  ),
  route(api.removeSecondFactor, ({ actor, params }) =>
    done(administer(actor, (admin) => removeLostFactor(admin, params.id))),
  ),
  route(api.resendInvitation, ({ services, actor, params }) =>
    done(resendInvitation(services, actor, params.id)),
  ),
  route(api.withdrawInvitation, ({ services, actor, params }) =>
    done(withdrawInvitation(services, personalData, actor, params.id)),
  ),
  route(api.approve, ({ services, actor, params }) =>
    done(approveRequest(services, actor, params.id)),
  ),
  route(api.decline, ({ services, actor, params }) =>
    done(declineRequest(services, personalData, actor, params.id)),
  ),
  route(api.exportData, ({ services, actor, params }) =>
    exportPerson(services, personalData, actor, params.id),
  ),
  route(api.erase, ({ services, actor, params }) =>
    done(erasePerson(services, personalData, actor, params.id)),
  ),

  route(userGroupsApi.list, async ({ actor }) => ({ groups: await describeGroups(actor) })),
  route(userGroupsApi.create, async ({ actor, body }) => ({
    id: await administer(actor, (admin) => createGroup(admin, body)),
  })),
  route(userGroupsApi.update, ({ actor, params, body }) =>
    done(administer(actor, (admin) => updateGroup(admin, params.id, body))),
  ),
  route(userGroupsApi.remove, ({ actor, params }) =>
    done(administer(actor, (admin) => deleteGroup(admin, params.id))),
  ),

  route(userImportApi.template, async () => usersTemplate()),
  route(userImportApi.check, async ({ services, actor, request, signal }) => {
    const rows = await readListFile(services, USER_FILE, request.raw, signal);
    return (await checkUsers(actor, rows)).preview;
  }),
  route(userImportApi.confirm, async ({ services, actor, request, signal, query }) => {
    const rows = await readListFile(services, USER_FILE, request.raw, signal);
    const invited = await administer(actor, (admin) =>
      inviteUsers(admin, services.origin(), rows, query.expected),
    );
    return { invited };
  }),

  route(directoryApi.list, ({ actor, query }) => listColleagues(actor, query)),
  route(directoryApi.photo, ({ services, actor, params }) => readPhoto(services, actor, params.id)),
  route(directoryApi.updateProfile, ({ actor, body }) => done(updateOwnProfile(actor, body))),
  route(directoryApi.setPhoto, ({ services, actor, request }) =>
    done(replacePhoto(services, actor, request.raw)),
  ),
  route(directoryApi.removePhoto, ({ services, actor }) => done(replacePhoto(services, actor))),
  route(directoryApi.exportOwnData, ({ services, actor }) =>
    exportPerson(services, personalData, actor, actor.accountId),
  ),
];
