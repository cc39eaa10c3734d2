export const supplierMessages = {
  notFound: 'Supplier not found',
  notApproved: 'This organisation has not approved you as a supplier.',
  nameTaken: (name: string): string =>
    `Another of your suppliers is called ${name}. Give one of them a different name first.`,
};

/** Spellings of a supplier's name that differ only in case, spacing or punctuation share this. */
export function supplierKey(name: string): string {
  const plain = name.normalize('NFKC').toLowerCase();
  return plain.replace(/[^\p{L}\p{M}\p{N}]/gu, '') || plain;
}
