// What floor.test.js must catch. It is never run.

document.body.replaceChildren();
document.body.animate([], 0);
[].at(0);
structuredClone(0);
new ResizeObserver(() => {});
