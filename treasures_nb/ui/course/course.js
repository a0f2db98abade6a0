// What a course needs in the browser. The bridge is this file and the others that bridge.py names.

const TURNING_MS = 5000; // after this, a click that has turned no page may be made again

// The second half of a double click would land on the next page, and a slow kernel invites a second
// click on Next. Either would skip something unread.
function dropRepeats(model, root, signal) {
  const isOwn = (event) => event.target.closest(".tnb") === root;
  let last = null; // the click before this one, if it was on one of the course's buttons
  let turning = null;
  root.addEventListener("click", (event) => {
    const since = (earlier) => event.timeStamp - earlier.time;
    const isDouble = last && (event.detail === 2 || (event.detail > 2 && since(last) < DOUBLE_CLICK_MS));
    const turns = isOwn(event) && event.target.closest(".tnb-turns");
    const isImpatient = turns && turning?.stamp === model.get("stamp") && since(turning) < TURNING_MS;
    if (isDouble || isImpatient) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    const now = { time: event.timeStamp, stamp: model.get("stamp") };
    last = isOwn(event) && event.target.closest("button") ? now : null;
    if (turns) turning = now;
  }, { capture: true, signal });
  root.addEventListener("keydown", (event) => {
    const isHeld = event.repeat && event.key === "Enter";
    if (isHeld && isOwn(event) && event.target.matches("button, input")) event.preventDefault();
  }, { capture: true, signal });
}

// An answer is sent whole, and only when it is meant: leaving the field is no try.
function watchAnswers(model, send, root, on) {
  on("submit", (event) => {
    if (!event.target.dataset.submit) return;
    event.preventDefault();
    const field = event.target.querySelector("input");
    send({ on: "action", action: [...JSON.parse(event.target.dataset.submit), field.value] });
    field.focus({ preventScroll: true });
    field.select();
  });
  model.on("change:stamp", () => root.querySelector(".tnb-answer")?.reset());
}

// Up and down step through the map, and left and right through its chapters.
function stepThroughMap(event) {
  const map = event.target.closest(".tnb-map");
  const way = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
  if (!map || !way) return;
  event.preventDefault();
  const all = [...map.querySelectorAll("button")];
  const here = all.indexOf(event.target);
  const ahead = way > 0 ? all.slice(here + 1) : all.slice(0, here).reverse();
  const isStop = (button) => /Up|Down/.test(event.key) || !button.matches(".tnb-task");
  ahead.find(isStop)?.focus();
}

function watchCourse(model, send, root, on, signal) {
  dropRepeats(model, root, signal);
  watchAnswers(model, send, root, on);
  on("keydown", stepThroughMap);
}
