import { parseArgs } from 'node:util';
import { email } from '../../contract/accounts';
import { recoverAdmin } from '../features/users';
import type { Command } from './command';
import { choosePassword, describePassword, withDatabase } from './user-database';

export const command: Command = {
  usage: 'user recover --email ADDRESS [--organisation ID|NAME] [--data DIR]',
  summary:
    'Makes a locked-out user an active admin, with a temporary password and no second factor.',
  async run(args, context) {
    const { values } = parseArgs({
      args,
      options: {
        email: { type: 'string', default: '' },
        organisation: { type: 'string' },
        data: { type: 'string', default: 'data' },
      },
    });
    const chosen = choosePassword(context);
    const wanted = {
      email: email.validateSync(values.email),
      organisation: values.organisation,
      password: chosen.password,
    };
    const name = await withDatabase(context, { dataDir: values.data, mayBeNew: false }, (db) =>
      recoverAdmin(db, wanted),
    );
    console.log(
      `${wanted.email} is an admin of ${name}, and must choose a password on signing in.`,
    );
    console.log(describePassword(chosen));
    return 0;
  },
};
