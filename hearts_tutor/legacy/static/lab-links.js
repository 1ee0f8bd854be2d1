/** In JupyterLab, open links to notebooks in a tab, as Markdown's are, instead of reloading the Lab. */
export function openLinksInLab(root, manager) {
  const { linkHandler, resolver } = manager.rendermime ?? {};
  if (!linkHandler || !resolver) return;

  root.addEventListener("click", async (event) => {
    const link = event.target.closest('a[href$=".ipynb"]');
    if (!link) return;
    event.preventDefault();
    const proxy = document.createElement("a"); // the handler binds a link for good, and ours change
    linkHandler.handleLink(proxy, decodeURIComponent(await resolver.resolveUrl(link.getAttribute("href"))));
    proxy.click();
  });
}
