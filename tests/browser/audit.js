// Runs in the page. It goes through every step, or looks at the mode that is shown, and lists what
// a reader could not see or would be misled by.

export function audit({ mayScroll }) {
  const all = (css) => [...document.querySelectorAll(css)];
  const one = (css) => document.querySelector(css);
  const box = (element) => element.getBoundingClientRect();
  const isDrawn = (element) =>
    !element.closest("[display=none]") && box(element).width + box(element).height > 0;
  const drawn = (css) => all(css).filter(isDrawn);
  const isInView = (element, frame = box(one("main"))) => {
    const { top, bottom, left, right } = box(element);
    const slack = 1.5;
    const isHigh = top >= frame.top - slack && bottom <= frame.bottom + slack;
    return isHigh && left >= frame.left - slack && right <= frame.right + slack;
  };
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;

  /** What each entry of the legend stands for. */
  const shapes = {
    forbidden: ".square.forbidden",
    wall: ".square.wall",
    piece: ".piece",
    attacked: ".attack",
    put: ".mark.put",
    take: ".mark.take",
    forced: ".mark.forced",
    searched: ".edge.searched",
    path: "polyline.path, .edge.path",
    layer: ".layer",
    dead_end: ".cross",
    cover: ".cover",
    split: ".node.split",
    call_take: ".call.take",
    call_skip: ".call.skip",
    call_untried: ".call.untried",
    folded: ".link.folded",
    named: ".named",
  };

  function* sizes() {
    const main = one("main");
    if (!mayScroll && main.scrollHeight > main.clientHeight + 1) yield "scrolls";
    if (main.scrollWidth > main.clientWidth + 1) yield "scrolls sideways";
    const screen = { top: 0, left: 0, right: innerWidth, bottom: innerHeight };
    for (const button of drawn("header button, footer button")) {
      const isCut = !isInView(button, screen) || button.scrollWidth > button.clientWidth + 1;
      if (isCut) yield `#${button.id} is cut off`;
    }
    for (const text of drawn("#stage svg text")) {
      const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
      if (size < 9.99) yield `${text.textContent} has ${size} px`;
      if (!isInView(text, box(text.closest("section")))) yield `${text.textContent} sticks out`;
    }
    for (const part of drawn("#caption, #stage, #code-panel")) {
      if (!isInView(part)) yield `#${part.id} is under the footer`;
    }
    for (const css of [
      "#side :is(.node, .call) > rect:not(.halo, .here)",
      "#board .tag rect",
      "#chart:has(.yours) .strong",
    ]) {
      const boxes = drawn(css).map(box);
      if (boxes.some((a, at) => boxes.slice(at + 1).some((b) => overlap(a, b))))
        yield `${css} overlap`;
    }
    for (const [over, under] of [
      ["#board .tag rect", "#board text.faint"],
      ["#graph .node > rect", "#graph > text"],
      ["#chart .yours", "#chart :is(.strong, .faint.from-left)"],
      ["#panes button, #stage section", "#said, #remark"],
    ]) {
      const covers = (a) => drawn(under).some((b) => overlap(box(a), box(b)));
      if (drawn(over).some(covers)) yield `${over} covers ${under}`;
    }
    const caption = one("#caption");
    const mayCut = getComputedStyle(caption).overflowY !== "visible";
    if (mayCut && caption.scrollHeight > caption.clientHeight + 1) yield "the caption is cut";
    const markers = drawn("#chart .yours").map((marker) => marker.transform.baseVal[0].matrix.e);
    if (new Set(markers).size > 1) yield "the markers of one board stand at several sizes";
    if (
      !drawn(".cell:is(:first-child, :last-child)").every((cell) =>
        isInView(cell, box(one("#board-panel"))),
      )
    )
      yield "the board sticks out";
    const [last] = drawn(".cell:last-child").map(box);
    const isBound = last?.bottom > box(one("#board")).bottom - 16 && innerHeight < 600;
    if (last && innerWidth < 600 && last.right < innerWidth - (isBound ? 110 : 45))
      yield "the board is narrow";
  }

  function* agreement() {
    const caption = one("#caption").textContent;
    if (/[{}]|undefined|NaN/.test(document.body.innerText)) yield "has a blank";
    for (const [name] of caption.matchAll(/\b[AMRC]-?\d+[a-z]?/g)) {
      const marks = drawn("#stage .named > text").filter((text) => text.textContent === name);
      if (!marks.some((mark) => isInView(mark))) yield `${name} is not marked in view`;
    }
    for (const [name] of caption.matchAll(/\(\d+, \d+\)/g)) {
      const cell = one(`.cell[aria-label^='${name}']`);
      const isRinged = drawn(".ring.named").some((ring) => {
        const { left, right, top, bottom } = box(ring);
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        return isInView(ring) && document.elementFromPoint(x, y) === cell;
      });
      const isBeside =
        drawn("#graph:has(.edge.named)").length > 0 ||
        drawn(".call").some((call) => call.textContent.includes(name));
      const isAsked = drawn(".node[tabindex]").length > 0;
      if (isDrawn(cell) ? !isRinged : !isBeside && !isAsked) yield `${name} is not marked in view`;
    }
    for (const [key, css] of Object.entries(shapes)) {
      const isThere = drawn(`#stage :is(${css})`).length > 0;
      const isTurnedWall = key === "wall" && drawn(".block").length > 0;
      const isListed = one(`#legend [data-for='key.${key}']`) !== null;
      if ((isThere || isTurnedWall) !== isListed) yield `the legend is wrong about ${key}`;
    }
  }

  const faults = [];
  for (;;) {
    const position = one("#position").textContent;
    faults.push(...[...sizes(), ...agreement()].map((fault) => `${position}: ${fault}`));
    if (!isDrawn(one("#next")) || one("#next").ariaDisabled === "true") return faults;
    one("#next").click();
  }
}
