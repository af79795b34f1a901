// seedrandom's types leave out its single generators, and the whole package is five times the size of this one.
declare module 'seedrandom/lib/alea' {
  export default function alea(seed: string): () => number;
}
