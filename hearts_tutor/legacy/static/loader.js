// The only script that each widget carries. It links the shared files, once per page.
const IMPORT = /^(import|import .* from|\} from) "\.\/([\w.-]+)";/gm;
const addresses = (globalThis.heartsTutorModules ??= new Map());

function link(name, files) {
  const source = files[name].replace(IMPORT, (_, start, other) => {
    return `${start} "${link(other, files)}";`;
  });
  if (!addresses.has(source)) {
    const isStyle = name.endsWith(".css");
    if (isStyle) {
      document.head.appendChild(document.createElement("style")).textContent = source;
    }
    const blob = new Blob([isStyle ? "" : source], { type: "text/javascript" });
    addresses.set(source, URL.createObjectURL(blob));
  }
  return addresses.get(source);
}

export default {
  async render(context) {
    const { script, carriers } = context.model.get("_sources");
    const manager = context.model.widget_manager;
    const models = await Promise.all(carriers.map((id) => manager.get_model(id)));
    const files = Object.assign({}, ...models.map((model) => model.get("files")));
    const [shell, widget] = await Promise.all(
      ["shell.js", script].map((name) => import(link(name, files))),
    );
    if (!context.signal.aborted) shell.show(widget.default, context, models[0]);
  },
};
