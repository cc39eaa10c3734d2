import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { simpleParser } from 'mailparser';
import { vi } from 'vitest';
import { supplierRegistrationApi } from '../../../app/contract/supplier-registration';
import { suppliersApi } from '../../../app/contract/suppliers';
import { claimName } from '../../../app/server/features/suppliers';
import { clientFor, PASSWORD } from './server';

/** An approved supplier of the organisation, signed in. Its `supplierId` is the API's id. */
export async function addSupplier(org, name, details = {}) {
  const client = await org.addUser({ roles: ['supplier-portal-access'] });
  const { db, organisationId } = org.scope;
  const at = new Date().toISOString();
  const described = { name, email: client.email, isin: '', sector: '', region: '', website: '' };
  const row = { ...described, ...details, created_at: at, modified_at: at };
  const { id } = await db
    .insertInto('suppliers')
    .values({ ...row, account_id: client.id })
    .returning('id')
    .executeTakeFirstOrThrow();
  const dates = { invited_at: at, registered_at: at, approved_at: at };
  await db
    .insertInto('supplier_links')
    .values({
      ...row,
      ...dates,
      organisation_id: organisationId,
      supplier_id: id,
      state: 'approved',
    })
    .execute();
  await claimName(org.scope, id, name);
  return Object.assign(client, { supplierId: id });
}

export const tokenIn = ({ text }) => /register\?token=([\w-]+)/.exec(text)[1];

/** The token in the latest mail that has been written to this address. */
export async function tokenMailedTo(dataDir, email) {
  const folder = path.join(dataDir, 'outbox');
  return vi.waitFor(
    async () => {
      const names = (await readdir(folder)).sort((a, b) => parseInt(b) - parseInt(a));
      for (const name of names) {
        const raw = await readFile(path.join(folder, name), 'utf8');
        if (!raw.includes(`To: ${email}`)) continue;
        return tokenIn(await simpleParser(raw));
      }
      throw new Error(`No mail to ${email}`);
    },
    { timeout: 60_000 },
  );
}

/** Registers by a mailed token, and returns the supplier's client. */
export async function registerBy(origin, token, details) {
  const body = { token, firstName: 'Test', lastName: 'Contact', password: PASSWORD, ...details };
  const { data } = await clientFor(origin)(supplierRegistrationApi.register, { body });
  return clientFor(origin, data.accessToken);
}

/** The whole way in, through the API: invited, registered and approved. */
export async function joinAsSupplier({ origin, dataDir }, manager, name, details = {}) {
  const email = `${name.toLowerCase().replace(/\W/g, '')}@example.com`;
  await manager(suppliersApi.invite, { body: { suppliers: [{ name, email }] } });
  const client = await registerBy(origin, await tokenMailedTo(dataDir, email), {
    name,
    ...details,
  });
  const [{ id }] = (await manager(suppliersApi.approvals, { query: { search: email } })).data;
  await manager(suppliersApi.decide, { body: { supplierIds: [id], action: 'approve' } });
  return Object.assign(client, { supplierId: id, email });
}
