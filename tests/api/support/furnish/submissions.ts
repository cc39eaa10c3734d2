import { askSupplier, attach, submit } from '../submissions';

export async function furnishSubmissions({ owner, supplier, name, figure }) {
  const open = await askSupplier(owner, supplier, { name });
  const submitted = await askSupplier(owner, supplier, { name });
  const files = [
    await attach(supplier, open, name, name),
    await attach(supplier, submitted, name, name),
  ];
  await submit(supplier, submitted, { scope1: figure, scope2: 0 });
  return { submission: [open.id, submitted.id], submissionEvidence: files.map(({ id }) => id) };
}
