// Stands in for a part of Phaser that was left out. Any use of it throws an error that says how to bring it back.

/** Properties that bundlers, `await`, `instanceof` and subclasses read from anything. */
const isProbe = (key) => typeof key === 'symbol' || ['__esModule', 'then', 'prototype'].includes(key);

function fail(name, fix) {
  throw new Error(`${name} is not in this build of Phaser. ${fix}`);
}

function placeholder(name, fix) {
  const use = () => fail(name, fix);
  return new Proxy(class {}, {
    get: (target, key) => (isProbe(key) ? target[key] : use()),
    apply: use,
    construct: use,
  });
}

/** For a part that Phaser calls or makes by itself. That does nothing, and nor do `methods`. Any other use throws. */
function idle(name, fix, methods) {
  const members = { isRunning: false };
  const instance = new Proxy(members, {
    get: (target, key) => (key in target || isProbe(key) ? target[key] : fail(name, fix)),
  });
  for (const method of methods) members[method] = () => instance;
  return function IdlePart() {
    return instance;
  };
}

module.exports = { fail, idle, isProbe, placeholder };
