// A JupyterLite extension for the static site, written as a container of webpack's Module
// Federation so that it needs no build.
(() => {
  const DRIVE_PATIENCE_MS = 20000;
  const RELOADED = "treasures-nb reloaded";
  const NOT_KEPT =
    "This browser cannot keep games or lessons here: that needs an https address, and a window " +
    "that is not private. Use Save before you leave.";
  const NOT_WRITTEN =
    "This browser could not keep your last change. Its storage may be full. Use Save before you leave.";

  const workers = navigator.serviceWorker;
  const earlierWorker = workers?.getRegistration().then((one) => one?.active, () => null);

  function warn(words) {
    document.getElementById("tnb-warning")?.remove();
    const warning = Object.assign(document.createElement("p"), { id: "tnb-warning", role: "alert" });
    const close = Object.assign(document.createElement("button"), { textContent: "OK" });
    close.onclick = () => warning.remove();
    close.style.cssText = "padding: 8px 18px; font: inherit";
    warning.style.cssText = `position: fixed; z-index: 20001; inset: auto 12px 12px; display: flex;
      align-items: center; gap: 14px; max-width: 720px; margin: 0 auto; padding: 10px 14px;
      border: 2px solid #a82620; border-radius: 10px; background: #fffaf0; color: #33241a;
      font: 16px/1.35 Arial, Helvetica, sans-serif`;
    warning.append(words, close);
    document.body.append(warning);
  }

  // A kernel's files go through JupyterLite's service worker. One that starts before the worker
  // has the page keeps them in memory, or fails at the first file.
  async function driveIsReady(manager) {
    if (!workers) return false;
    const taken = new Promise((done) => workers.addEventListener("controllerchange", done));
    const late = new Promise((done) => setTimeout(done, DRIVE_PATIENCE_MS));
    if (!workers.controller && (await earlierWorker) && !sessionStorage.getItem(RELOADED)) {
      // A forced reload goes round the worker, and only a plain one brings it back.
      sessionStorage.setItem(RELOADED, "once");
      location.reload();
      await late;
    }
    await Promise.race([manager.ready.then(() => workers.controller ?? taken, () => {}), late]);
    sessionStorage.removeItem(RELOADED);
    return Boolean(manager.enabled && workers.controller);
  }

  function startKernelsAfter(drive, kernels) {
    const start = kernels.startNew.bind(kernels);
    kernels.startNew = (options) => drive.then(() => start(options));
  }

  // JupyterLite gives no answer to a request that fails, and the kernel then waits for ever. To
  // look at a file that another tab has deleted is enough.
  function answerEveryRequest({ prototype }) {
    const answer = prototype.processDriveRequest;
    const ofNothing = { getattr: { size: 0, nlink: 1, dev: 1, uid: 0, gid: 0, rdev: 0, blocks: 0 }, readdir: [] };
    prototype.processDriveRequest = function (request) {
      return answer.call(this, request).catch((error) => {
        console.warn(error);
        if (["mknod", "put", "rename"].includes(request.method)) warn(NOT_WRITTEN);
        return ofNothing[request.method] ?? null;
      });
    };
  }

  // `door` is play/index.html's, which shows the wait and any failure.
  async function openGame(app, kernels, door) {
    await app.started;
    const panel = await app.commands.execute("console:create", { kernelPreference: { name: "python" } });
    const room = panel.node.querySelector(".jp-CodeConsole-content");
    room.classList.add("jp-LinkedOutputView"); // by which a board knows the room that it has
    room.tabIndex = -1;
    panel.node.dataset.jpSuppressContextMenu = ""; // which would offer to clear the console
    await panel.sessionContext.ready;
    door.reached("python");
    const kernel = await kernels.getModel(panel.sessionContext.session.kernel.id);
    await kernel.ready;
    door.reached("game");
    const query = JSON.stringify(location.search); // which is also a Python string
    await panel.console.inject([
      "import sys; sys.path.remove('')", // or each import would first ask the drive, which is slow
      "from treasures_nb.ui.links import open_link",
      `open_link(${query})`,
    ].join("\n"));
    const outputs = [...panel.console.cells].at(-1).model.outputs.toJSON();
    const error = outputs.find((output) => output.ename);
    if (error) throw new Error(error.evalue);
  }

  const plugin = (services, apputils) => ({
    id: "treasures-nb-site:site",
    autoStart: true,
    requires: [services.IKernelClient, apputils.IServiceWorkerManager],
    activate(app, kernels, manager) {
      answerEveryRequest(services.DriveContentsProcessor);
      startKernelsAfter(driveIsReady(manager).then((isReady) => isReady || warn(NOT_KEPT)), kernels);
      const door = window.treasuresDoor;
      if (door) openGame(app, kernels, door).catch(door.fail);
    },
  });

  let scope = null;
  const shared = async (name) => (await Object.values(scope[name])[0].get())();
  (window._JUPYTERLAB ??= {})["treasures-nb-site"] = {
    init: (given) => void (scope = given),
    async get() {
      const modules = await Promise.all(["@jupyterlite/services", "@jupyterlite/apputils"].map(shared));
      return () => ({ __esModule: true, default: plugin(...modules) });
    },
  };
})();
