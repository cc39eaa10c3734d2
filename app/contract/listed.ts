const and = new Intl.ListFormat('en-GB');

/** `A, B and 4 more`. A last name takes no more room than `1 more`, so it stays. */
export function listed(names: string[], most = 6): string {
  const more = names.length - most;
  return and.format(
    more > 1 ? [...names.slice(0, most), `${more.toLocaleString('en')} more`] : names,
  );
}
