// FRAMES lists, for each step, the shapes that are on the board. PACE is in milliseconds.

const byId = (id) => document.getElementById(id);
const slider = document.querySelector("input");
const rows = [...document.querySelectorAll("#log button")];
const last = FRAMES.length - 1;
let here = 0;
let timer = null;

function show(step) {
  rows[here].removeAttribute("aria-current");
  rows[here].tabIndex = -1;
  slider.value = here = Math.max(0, Math.min(step, last));
  byId("board").innerHTML = FRAMES[here].map((shape) => `<use href="#s${shape}"/>`).join("");
  byId("caption").textContent = `Step ${here} of ${last}. ${rows[here].lastChild.textContent}`;
  rows[here].setAttribute("aria-current", "step");
  rows[here].tabIndex = 0;
  byId("log").scrollTop = rows[here].offsetTop - byId("log").clientHeight / 2;
}

function stop() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function go(step) {
  stop();
  show(step);
}

byId("play").onclick = () => {
  if (timer) return stop();
  if (here === last) show(0);
  byId("play").textContent = "Pause";
  timer = setInterval(() => (here + 1 < last ? show(here + 1) : go(last)), PACE);
};
byId("start").onclick = () => go(0);
byId("back").onclick = () => go(here - 1);
byId("forward").onclick = () => go(here + 1);
byId("end").onclick = () => go(last);
slider.oninput = () => go(slider.valueAsNumber);
rows.forEach((row, step) => (row.onclick = () => go(step)));
document.onkeydown = (event) => {
  const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (way && event.target !== slider && !event.altKey) go(here + way);
};
for (const control of document.querySelectorAll("[hidden]")) control.hidden = false;
show(0);
