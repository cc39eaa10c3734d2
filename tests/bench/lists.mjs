import path from 'node:path';
import Sqlite from 'libsql';

const SIZES = [1000, 100_000];
const TRIES = 21;
const WHEN = `'2026-01-01T00:00:00.000Z'`;

/** Rows go straight into the database, since the API would mail each of these people. */
function fill(dataDir, groupId, from, to) {
  const numbers = `(with recursive counted(n) as (select ${from + 1} union all select n + 1 from counted where n < ${to}) select n from counted)`;
  const name = `'Name ' || (n * 7919 % 100003)`;
  const database = new Sqlite(path.join(dataDir, 'tessera.db'), { timeout: 60_000 });
  database.exec(`begin immediate;
    insert into accounts (id, email, password_hash, first_name, last_name, created_at)
      select 10 + n, 'user' || n || '@bench.invalid', '', ${name}, 'Made up', ${WHEN} from ${numbers};
    insert into members (organisation_id, account_id, roles, last_used_at, created_at)
      select 1, 10 + n, '[]', ${WHEN}, ${WHEN} from ${numbers};
    insert into suppliers (id, email, created_at, modified_at)
      select n, 'supplier' || n || '@bench.invalid', ${WHEN}, ${WHEN} from ${numbers};
    insert into supplier_links (organisation_id, supplier_id, state, name, email, isin, sector, region, website, created_at, modified_at)
      select 1, n, 'approved', ${name}, 'supplier' || n || '@bench.invalid', '', '', '', '', ${WHEN}, ${WHEN} from ${numbers};
    insert into posts (organisation_id, account_id, created_at, group_id, title, description, is_idea)
      select 1, 10 + n, ${WHEN}, ${groupId}, ${name}, 'Made up', 0 from ${numbers};
    commit`);
  database.close();
}

/** The median time of each list's first page, at each size. */
export async function timeLists({ call, dataDir }) {
  const { id } = await call('POST', '/api/interest-groups', { title: 'Bench', clientPillarId: 1 });
  const lists = {
    users: '/api/user',
    suppliers: '/api/supplier',
    posts: `/api/interest-groups/${id}/posts`,
  };
  const figures = {};
  for (const [at, size] of SIZES.entries()) {
    fill(dataDir, id, SIZES[at - 1] ?? 0, size);
    for (const [name, address] of Object.entries(lists)) {
      const times = [];
      while (times.length < TRIES) {
        const started = performance.now();
        const page = await call('GET', `${address}?page=1&pageSize=10`);
        times.push(performance.now() - started);
        if (!(page.total >= size))
          throw new Error(`The list of ${name} has ${page.total}, not ${size}.`);
      }
      figures[`A page of ${size} ${name}`] = Number(
        times.sort((a, b) => a - b)[(TRIES - 1) / 2].toFixed(1),
      );
    }
  }
  return figures;
}
