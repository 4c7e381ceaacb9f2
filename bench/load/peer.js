// boardgame.io with a trivial six-player game. Usage: node peer.js PORT [FOLDER], with a folder for its FlatFile store.

const { FlatFile, Server } = require("boardgame.io/server");

const [port, dir] = process.argv.slice(2);

const game = {
  name: "trivial",
  disableUndo: true, // or every update would carry a second copy of the state
  setup: () => ({ moves: 0, filler: "x".repeat(1500) }),
  moves: { step: ({ G }) => void (G.moves += 1) },
  turn: { minMoves: 1, maxMoves: 1 },
};

// Its write queue holds writes for up to a second and keeps only the last, which is no store to compare with.
class UnqueuedFile extends FlatFile {
  connect() {
    return this.games.init({ dir, writeQueue: false });
  }
}

const server = Server({ games: [game], origins: false, db: dir && new UnqueuedFile({ dir }) });
server.run({ port: { port: Number(port), host: "127.0.0.1" } });
