
// The theme, and which runs' lines are drawn.

byId("theme").addEventListener("click", () => {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
});

for (const box of all(".legend input")) {
  box.addEventListener("input", () => {
    for (const drawn of all(`[data-line="${box.value}"]`)) drawn.classList.toggle("off", !box.checked);
  });
}

// The timeline.

const timelines = all(".timeline");
byId("which-timeline")?.addEventListener("input", ({ target }) => {
  timelines.forEach((timeline, place) => (timeline.hidden = place !== target.selectedIndex));
});

for (const timeline of timelines) {
  const stops = all(".stop", timeline);
  const slider = timeline.querySelector("input");
  const future = timeline.querySelector(".future");
  const move = (place) => {
    slider.value = place;
    const now = stops[slider.value];
    for (const stop of stops) stop.hidden = stop !== now;
    future.firstElementChild.style.left = `${now.dataset.at}%`;
    slider.setAttribute("aria-valuetext", now.querySelector("h3").textContent);
  };
  slider.addEventListener("input", () => move(slider.value));
  timeline.querySelector(".lanes").addEventListener("click", ({ clientX }) => {
    const { left, width } = future.getBoundingClientRect();
    const gaps = stops.map((stop) => Math.abs(stop.dataset.at - (100 * (clientX - left)) / width));
    move(gaps.lastIndexOf(Math.min(...gaps)));
  });
  for (const button of all("[data-step]", timeline)) {
    button.addEventListener("click", () => move(Number(slider.value) + Number(button.dataset.step)));
  }
  move(slider.value);
}
