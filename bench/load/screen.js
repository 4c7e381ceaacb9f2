// Just enough Socket.IO for a screen, so that the generator is never the slow side.

const WebSocket = require("ws");

exports.openScreen = (port, namespace, auth) =>
  new Promise((resolve, reject) => {
    const url = `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`;
    const socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
    const replies = new Map();
    let asked = 0;

    const screen = {
      onEvent: () => {},
      tell: (...event) => socket.send(`42${namespace}${JSON.stringify(event)}`),
      ask: (...event) =>
        new Promise((answer) => {
          replies.set(++asked, answer);
          socket.send(`42${namespace}${asked}${JSON.stringify(event)}`);
        }),
    };

    socket.on("error", reject);
    socket.on("close", () => {
      throw new Error("The server closed a socket.");
    });
    socket.on("message", (bytes) => {
      const frame = bytes.latin1Slice();
      const body = frame.indexOf("[");
      if (frame === "2") socket.send("3");
      else if (frame[0] === "0") socket.send(`40${namespace}${auth ? JSON.stringify(auth) : ""}`);
      else if (frame[1] === "0") resolve(screen);
      else if (frame[1] === "2") screen.onEvent(frame.slice(body + 2, frame.indexOf('"', body + 2)), frame);
      else if (frame[1] === "3") replies.get(parseInt(frame.slice(2)))(JSON.parse(frame.slice(body))[0]);
      else reject(new Error(frame));
    });
  });
