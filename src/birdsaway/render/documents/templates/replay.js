const sections = [...document.querySelectorAll("section")];
/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const timeline = /** @type {HTMLInputElement} */ (byId("timeline"));
const play = byId("play");
const still = matchMedia("(prefers-reduced-motion: reduce)");
let shown = 0;
/** @type {number | undefined} */
let timer;

/** @param {Element} section */
function animate(section) {
  for (const piece of section.querySelectorAll(".piece")) {
    const from = `${piece.getAttribute("data-dx")}px ${piece.getAttribute("data-dy")}px`;
    piece.animate({ translate: [from, "0 0"] }, { duration: 600, easing: "ease-out" });
  }
  for (const layer of section.querySelectorAll(".marks, .zones, .vectors, .tethers")) {
    layer.animate({ opacity: [0, 0, 1] }, 900);
  }
}

/** @param {number} wanted */
function show(wanted) {
  const index = Math.min(Math.max(wanted, 0), sections.length - 1);
  const last = index === sections.length - 1;
  for (const section of sections) section.hidden = section !== sections[index];
  if (index === shown + 1 && !last && !still.matches) animate(sections[index]);
  shown = index;
  timeline.valueAsNumber = index;
  const heading = sections[index].querySelector("h2")?.textContent ?? "";
  timeline.ariaValueText = heading;
  byId("now").textContent = heading;
  if (last) pause();
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  play.textContent = "Play";
}

/** @param {number} index */
function go(index) {
  pause();
  show(index);
}

play.onclick = () => {
  if (timer) return pause();
  play.textContent = "Pause";
  timer = setInterval(() => show(shown + 1), 2200);
  show((shown + 1) % sections.length);
};
timeline.oninput = () => go(timeline.valueAsNumber);
byId("back").onclick = () => go(shown - 1);
byId("on").onclick = () => go(shown + 1);
document.onkeydown = (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && event.target !== timeline) go(shown + step);
};
document.querySelector("nav")?.removeAttribute("hidden");
show(0);
