// A JupyterLab extension that runs the start screen's cell when the first notebook opens, so that
// a newcomer need not know what a cell is. It imports nothing, and so needs no build.
(() => {
  const NOTEBOOK = /(^|\/)00_play\.ipynb$/;
  const START = "import treasures_nb as tnb\n\ntnb.play()"; // no other code is ever run unasked
  const IS_IMPORTED = "'treasures_nb' in __import__('sys').modules";
  const WIDGET = "application/vnd.jupyter.widget-view+json";

  // After a reload the kernel still has the board, perhaps in the middle of a game.
  async function hasLiveBoard(cell, kernel) {
    if (!cell.model.sharedModel.outputs.some((output) => output.data?.[WIDGET])) return false;
    const request = { code: "", silent: true, user_expressions: { answer: IS_IMPORTED } };
    const reply = await kernel.requestExecute(request).done;
    const answer = reply.content.user_expressions?.answer;
    if (reply.content.status === "ok" && !answer) return false; // JupyterLite, whose kernels end with the page
    return answer?.data?.["text/plain"] !== "False";
  }

  // Returns whether the notebook has been dealt with.
  async function welcome(app, panel) {
    await Promise.all([app.restored, panel.context.ready, panel.revealed, panel.sessionContext.ready]);
    const kernel = panel.sessionContext.session?.kernel;
    const cell = panel.content.widgets.find((one) => one.model.type === "code");
    if (!kernel || cell?.model.sharedModel.getSource() !== START) return true;
    if (await hasLiveBoard(cell, kernel)) return true;
    if (app.shell.currentWidget !== panel) return false;
    app.shell.collapseLeft?.(); // the board gets the file browser's width
    panel.content.deselectAll();
    panel.content.activeCellIndex = panel.content.widgets.indexOf(cell);
    await app.commands.execute("notebook:run-cell");
    return true;
  }

  function activate(app) {
    const met = new WeakSet();
    const look = async () => {
      const panel = app.shell.currentWidget;
      if (!panel?.sessionContext || !NOTEBOOK.test(panel.context?.path) || met.has(panel)) return;
      met.add(panel);
      if (!(await welcome(app, panel))) met.delete(panel);
    };
    app.shell.currentChanged?.connect(look);
    app.restored.then(look);
  }

  // What JupyterLab asks of a prebuilt extension: a container of webpack's Module Federation.
  const plugin = { id: "treasures-nb:welcome", autoStart: true, activate };
  (window._JUPYTERLAB ??= {})["treasures-nb"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
