// The application's own paths, such as "/editor", and where the browser finds them.
// The static site may be published under a sub-path, which comes before every one.

export const ROOT = new URL("..", import.meta.url).pathname.slice(0, -1);

/** The path of this page. */
export const PAGE = location.pathname.slice(ROOT.length);

/** @param {string} link A whole URL, or a relative one, is left as it is. */
export const address = (link) => (link.startsWith("/") ? ROOT + link : link);

/** @param {string} link */
export const goTo = (link) => location.assign(address(link));

/** @type {(path: string, query: object) => string} A list repeats its key, and null omits it. */
export function withQuery(path, query) {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    [value ?? []].flat().map((each) => [key, each]),
  );
  return pairs.length ? `${path}?${new URLSearchParams(pairs)}` : path;
}
