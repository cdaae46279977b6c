// The strip of the whole timeline, and the controls that move along it.

import { byId, day, dayAndMinute, icon, make, number, option } from "./parts.js";

export function setUpClock(outline, moveTo) {
  const [slider, when, landmark] = ["slider", "when", "landmark"].map(byId);
  const start = Date.parse(outline.start);
  const length = Date.parse(outline.end) - start || 1;
  const share = (at) => Math.min(1, Math.max(0, (Date.parse(at) - start) / length));
  let moment = {};
  let drag = {};

  drawStrip(outline, share);
  listLandmarks(outline);
  slider.oninput = () => {
    const ends = { [slider.min]: outline.start, [slider.max]: outline.end };
    moveTo(ends[slider.value] ?? new Date(start + (length * slider.value) / slider.max).toISOString(), drag);
  };
  slider.onpointerdown = slider.onkeydown = ({ repeat }) => repeat || (drag = {});
  when.onchange = () => when.checkValidity() && moveTo(when.value, drag);
  when.onfocus = when.onblur = () => (drag = {});
  landmark.onchange = () => landmark.value && moveTo(landmark.value);
  for (const step of ["previous", "next"]) byId(step).onclick = () => moment[step] && moveTo(moment[step]);

  return function showMoment(shown) {
    moment = shown;
    slider.value = Math.round(share(moment.at) * slider.max);
    slider.ariaValueText = dayAndMinute(moment.at);
    if (document.activeElement !== when) when.value = moment.at.slice(0, 19);
    if (landmark.value !== moment.at) landmark.value = moment.at;
    if (landmark.selectedIndex < 0) landmark.value = "";
    // A button that is really disabled would drop the keyboard's focus.
    for (const step of ["previous", "next"]) byId(step).ariaDisabled = String(!moment[step]);
    byId("future").style.left = `${100 * share(moment.at)}%`;
    byId("position").textContent = `${number(moment.event)} of ${number(outline.events)} events · ${outline.zone}`;
  };
}

function drawStrip(outline, share) {
  const tallest = Math.max(...outline.bars);
  const styled = (element, style) => (Object.assign(element.style, style), element);
  const bar = (count) => styled(make("span"), { height: `${100 * Math.sqrt(count / tallest)}%` });
  byId("bars").replaceChildren(...outline.bars.map(bar));
  const timesOf = (landmarks) => landmarks.map(({ at }) => at);
  const pins = { checkpoint: timesOf(outline.checkpoints), session: timesOf(outline.sessions), evidence: outline.evidence, plant: outline.plant };
  const drawn = Object.entries(pins).flatMap(([shape, times]) =>
    [...new Set(times.map((at) => Math.round(400 * share(at)) / 4))].map((left) => styled(icon(shape), { left: `${left}%` })),
  );
  byId("pins").replaceChildren(...drawn);
  byId("start").textContent = day(outline.start);
  byId("end").textContent = day(outline.end);
}

function listLandmarks({ checkpoints, sessions, start, end }) {
  const group = (label, all) => all.length && make("optgroup", { label }, all.map(({ id, at }) => option(at, `${id} · ${day(at)}`)));
  const ends = [{ id: "start", at: start }, { id: "end", at: end }];
  const groups = [group("Checkpoints", checkpoints), group("Sessions", sessions), group("Timeline", ends)];
  byId("landmark").replaceChildren(option("", "Go to…"), ...groups.filter(Boolean));
}
