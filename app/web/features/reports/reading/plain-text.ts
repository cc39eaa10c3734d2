/** The words of some HTML, a line for each paragraph. Parsing runs none of it. */
export function plainText(html: string): string {
  const broken = html.replace(/<br\s*\/?>|<\/(p|h\d|li|blockquote)>/g, '$&\n');
  return new DOMParser().parseFromString(broken, 'text/html').body.textContent.trim();
}
