// Typedoc's theme puts links inside other controls, where screen readers may not reach them.
// Its menu and its search results are built in the browser, so they are mended as they arrive.

function separateMenuLinks(menu) {
  for (const link of menu.querySelectorAll('summary > a')) {
    const summary = link.parentElement;
    summary.setAttribute('aria-label', `Contents of ${link.textContent}`);
    summary.parentElement.before(link);
  }
}

function flattenSearchResults(results) {
  for (const link of results.querySelectorAll('a[href]')) {
    const { href } = link;
    link.removeAttribute('href');
    link.removeAttribute('tabindex');
    link.addEventListener('click', ({ ctrlKey, metaKey }) => {
      if (ctrlKey || metaKey) open(href);
      else location.assign(href);
    });
  }
}

for (const [id, mend] of [
  ['tsd-nav-container', separateMenuLinks],
  ['tsd-search-results', flattenSearchResults],
]) {
  const list = document.getElementById(id);
  mend(list);
  new MutationObserver(() => mend(list)).observe(list, { childList: true });
}
