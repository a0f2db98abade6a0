// A JupyterLite extension for the static site. It imports nothing, and so needs no build.
(() => {
  const DRIVE_PATIENCE_MS = 15000;
  const RELOADED = "treasures-nb reloaded";
  const rest = (ms) => new Promise((done) => setTimeout(done, ms));

  // Whether the kernel's files will be kept. They go through JupyterLite's service worker, and a
  // kernel that starts before that has the page keeps its files in memory, without a word.
  async function driveIsReady() {
    const workers = navigator.serviceWorker;
    if (!workers) return false;
    if (!workers.controller) {
      const taken = new Promise((done) => workers.addEventListener("controllerchange", done));
      // A forced reload goes round the worker. Only a plain one brings it back.
      if (hadWorker && (await hadWorker) && !sessionStorage.getItem(RELOADED)) {
        sessionStorage.setItem(RELOADED, "once");
        location.reload();
      }
      await Promise.race([taken, rest(DRIVE_PATIENCE_MS)]);
    }
    sessionStorage.removeItem(RELOADED);
    return Boolean(workers.controller);
  }
  const hadWorker = navigator.serviceWorker?.getRegistration().then((one) => one?.active, () => null);

  // `door` is play/index.html's, which shows the wait and any failure.
  async function openGame(app, door) {
    await app.started;
    if (!(await driveIsReady())) door.keepsNothing();
    const panel = await app.commands.execute("console:create", { kernelPreference: { name: "python" } });
    await panel.sessionContext.ready;
    door.reached("python");
    const query = JSON.stringify(location.search); // which is also a Python string
    await panel.console.inject(`from treasures_nb.ui.links import open_link\nopen_link(${query})`);
    const outputs = [...panel.console.cells].at(-1).model.outputs.toJSON();
    const error = outputs.find((output) => output.ename);
    if (error) throw new Error(error.evalue);
    door.reached("game");
  }

  function activate(app) {
    const door = window.treasuresDoor;
    if (door) openGame(app, door).catch(door.fail);
  }

  // What JupyterLite asks of a prebuilt extension: a container of webpack's Module Federation.
  const plugin = { id: "treasures-nb-site:door", autoStart: true, activate };
  (window._JUPYTERLAB ??= {})["treasures-nb-site"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
