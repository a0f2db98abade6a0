// Whether the kernel still hears this board, and whether the board has heard all of the kernel.
// The bridge is this file and the others that bridge.py names, as one module.

const CHECKS_MS = [2000, 4000, 8000, 16000, 32000]; // in turn, after the last sign of life
const STATUS_WORDS = {
  live: "",
  offline:
    "The connection is lost, so this board may be out of date. It catches up when the connection " +
    "is back. If it does not, run its cell again or reload the page.",
  stopped:
    "This board has stopped, because its kernel was restarted or shut down. Run its cell again, " +
    "or reload the page if you see no code. Your saved game or lesson is then offered.",
};
const GONE = ["restarting", "autorestarting", "terminating", "dead"];

// Calls `changed` with "live", "offline" or "stopped". Only the last is for good.
function connect(model, changed) {
  const life = new AbortController();
  const kernel = model.widget_manager?.kernel;
  let status = "live";
  let frame = model.get("frame");
  let timer = null;

  const become = (next) => {
    if (status === "stopped" || status === next || life.signal.aborted) return;
    changed((status = next));
  };
  const send = (message, buffers) => {
    if (status === "stopped") return;
    try {
      model.send(message, undefined, buffers);
    } catch {
      become("stopped");
    }
  };
  // The last frames may be lost with none after them to show it. The checks come to an end, so
  // that an idle kernel counts as idle.
  const checkLater = (round = 0) => {
    clearTimeout(timer);
    if (round === CHECKS_MS.length || life.signal.aborted) return;
    timer = setTimeout(() => {
      if (kernel?.connectionStatus !== "connecting") send({ on: "check" });
      checkLater(round + 1);
    }, CHECKS_MS[round]);
  };
  const catchUp = () => {
    send({ on: "missed" });
    checkLater();
  };

  model.on("change:frame", () => {
    const isNext = model.get("frame") === frame + 1;
    frame = model.get("frame");
    isNext ? checkLater() : catchUp();
  });
  model.on("msg:custom", (message) => {
    if (message.do === "roll call" && !life.signal.aborted) send({ on: "here" });
    if (message.do !== "compare") return;
    message.frame === frame ? become("live") : catchUp();
  });

  const follow = (signal, slot) => {
    signal?.connect(slot);
    life.signal.addEventListener("abort", () => signal?.disconnect(slot));
  };
  follow(kernel?.statusChanged, (_, now) => GONE.includes(now) && become("stopped"));
  follow(kernel?.disposed, () => become("stopped"));
  follow(kernel?.connectionStatusChanged, (_, now) =>
    now === "connected" ? catchUp() : become("offline"));
  // A widget that comes from a notebook's stored state never had a kernel.
  wholeModel(model).then((whole) => whole && !whole.comm_live && become("stopped"));

  return {
    send,
    input(message, buffers) {
      if (status !== "live") return;
      send(message, buffers);
      checkLater();
    },
    close() {
      life.abort();
      clearTimeout(timer);
    },
  };
}
