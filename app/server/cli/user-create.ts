import { parseArgs } from 'node:util';
import { email, organisationSettings } from '../../contract/accounts';
import { names } from '../../contract/users';
import { createWithAdmin } from '../features/users';
import type { Command } from './command';
import { choosePassword, describePassword, withDatabase } from './user-database';

export const command: Command = {
  usage:
    'user create --organisation NAME --email ADDRESS [--first-name N] [--last-name N] ' +
    '[--time-zone ZONE] [--fiscal-year-start MM-DD] [--data DIR]',
  summary:
    'Creates an organisation and its admin. The password is TESSERA_USER_PASSWORD, or a temporary one.',
  async run(args, context) {
    const { values } = parseArgs({
      args,
      options: {
        organisation: { type: 'string', default: '' },
        email: { type: 'string', default: '' },
        'first-name': { type: 'string', default: 'Admin' },
        'last-name': { type: 'string', default: 'User' },
        'time-zone': { type: 'string', default: Intl.DateTimeFormat().resolvedOptions().timeZone },
        'fiscal-year-start': { type: 'string', default: '01-01' },
        data: { type: 'string', default: 'data' },
      },
    });
    const settings = organisationSettings.validateSync({
      name: values.organisation,
      timeZone: values['time-zone'],
      fiscalYearStart: values['fiscal-year-start'],
    });
    const chosen = choosePassword(context);
    const admin = {
      email: email.validateSync(values.email),
      firstName: names.firstName.validateSync(values['first-name']),
      lastName: names.lastName.validateSync(values['last-name']),
      password: chosen.password,
      isTemporary: chosen.isNew,
    };
    const { organisationId, keptPassword } = await withDatabase(
      context,
      { dataDir: values.data, mayBeNew: true },
      (db) => createWithAdmin(db, settings, admin),
    );
    console.log(`Created ${settings.name} (id ${organisationId}) with the admin ${admin.email}.`);
    console.log(
      keptPassword ? 'That account exists, and keeps its password.' : describePassword(chosen),
    );
    return 0;
  },
};
