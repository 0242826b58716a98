// The application's own paths, such as "/editor", and where the browser finds them.
// The static site may be published under a sub-path, which comes before every one.

export const ROOT = new URL("..", import.meta.url).pathname.slice(0, -1);

/** The path of this page. */
export const PAGE = location.pathname.slice(ROOT.length);

/** @param {string} link A whole URL, or a relative one, is left as it is. */
export const address = (link) => (link.startsWith("/") ? ROOT + link : link);
