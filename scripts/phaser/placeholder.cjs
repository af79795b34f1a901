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

module.exports = { fail, isProbe, placeholder };
