/** A path in the app. Two slashes, or a backslash, would lead to another site. */
export function isAppPath(link: string): boolean {
  return /^\/(?!\/)[^\\\s]*$/.test(link);
}

export function isWebAddress(link: string): boolean {
  return /^https?:\/\/\S+$/i.test(link) && URL.canParse(link);
}
