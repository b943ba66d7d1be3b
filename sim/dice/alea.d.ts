// seedrandom's main entry loads all its generators and node:crypto; only this one is needed.
declare module 'seedrandom/lib/alea.js' {
  const alea: typeof import('seedrandom').alea;
  export default alea;
}
