// The wait for a game, and what is said if it does not come. The site's extension calls this.
window.treasuresDoor = (() => {
  const SLOW_MS = 60000;
  const STAGES = {
    page: [0.25, "Opening the box…"],
    python: [0.8, "Setting out the pieces… The first visit takes the longest."],
    game: [1, "Nearly there…"],
  };
  const door = document.getElementById("door");
  const [words, again] = [door.querySelector("[role=status]"), door.querySelector("button")];

  const asked = new URLSearchParams(location.search);
  const name = asked.get("play") ?? asked.get("learn");
  const titles = JSON.parse(door.dataset.titles);
  if (Object.hasOwn(titles, name)) {
    door.querySelector("img").src = `../pictures/${name}.svg`;
    door.querySelector("h1").textContent = titles[name];
  }

  const linked = { search: location.search, title: door.querySelector("h1").textContent };
  let title = (document.title = linked.title);
  // JupyterLite would name the tab after its console.
  new MutationObserver(() => document.title === title || (document.title = title))
    .observe(document.querySelector("title"), { childList: true });

  const offerAgain = (sentence) => {
    words.textContent = sentence;
    again.hidden = false;
  };
  again.onclick = () => location.reload();
  const slow = setTimeout(offerAgain, SLOW_MS, "This is taking longer than it should. Wait a little more, or check the connection and try again.");

  function fail(error) {
    clearTimeout(slow);
    door.toggleAttribute("data-failed", true);
    door.querySelector("small").textContent = error?.message ?? error ?? "";
    offerAgain("The game could not be loaded. Check the connection and try again. A school’s filter or a very old browser can also be the cause.");
  }

  addEventListener("error", (event) => event.target instanceof HTMLScriptElement && fail(), true);

  function reached(stage) {
    if ("failed" in door.dataset) return;
    door.style.setProperty("--done", STAGES[stage][0]);
    if (again.hidden) words.textContent = STAGES[stage][1];
  }
  requestAnimationFrame(() => reached("page"));

  // A start screen has no board. Any other screen is ready when its board has been painted.
  const isShown = (part) => part.checkVisibility?.() ?? part.offsetParent;
  const isPainted = (canvas) => {
    // By a copy, since Chromium stops accelerating a canvas that is read.
    const pen = Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("2d");
    if (canvas.width) pen.drawImage(canvas, canvas.width / 2, canvas.height / 2, 1, 1, 0, 0, 1, 1);
    return pen.getImageData(0, 0, 1, 1).data[3] > 0;
  };
  const watch = setInterval(() => {
    const parts = [...document.querySelectorAll(".tnb canvas, .tnb-sheet > *")].filter(isShown);
    if (!parts.some((part) => !part.getContext || isPainted(part))) return;
    clearInterval(watch);
    clearTimeout(slow);
    door.remove();
    setInterval(followGame, 300);
  }, 40);

  // A reload follows the link again, so the link names the game that is being played by now.
  function followGame() {
    const heading = [...document.querySelectorAll(".tnb-toolbar .tnb-title")].findLast(isShown)?.textContent;
    const game = Object.keys(titles).find((one) => titles[one] === heading);
    const search = game ? `?play=${game}` : linked.search;
    if (search === location.search) return;
    history.replaceState(history.state, "", location.pathname + search);
    document.title = title = game ? heading : linked.title;
  }
  return { reached, fail };
})();
