/* Keeps a screen on its table's latest version. ES5, because old TVs run it too.
 *
 * screen.view(message)    a whole view, or a change to the one on show
 * screen.away(seats)      whose phones are not connected
 * screen.trouble(text)    why the screen may be out of date; "" once it is current
 * screen.gone(text)       the table is not coming back for this screen
 */
window.openLink = function (auth, screen) {
  "use strict";

  var PROBE_MS = 700;
  var PATIENCE_MS = 4000;
  var RETRY_MS = 1000;
  var OFFLINE = "Offline. Reconnecting…";

  var socket = io({
    auth: auth,
    transports: ["websocket"],
    reconnectionDelay: 250,
    reconnectionDelayMax: 800,
    timeout: PATIENCE_MS
  });
  var link = { version: 0, current: false, ask: ask };
  var syncing = false;
  var heardOf = 0;
  var ended = false;
  var retry;

  /* Calls back with the reply, or with nothing if none came. */
  function ask(event, data, done, patience) {
    if (!socket.connected) return done();
    var id = socket.id;
    socket.timeout(patience || PATIENCE_MS).emit(event, data, function (error, reply) {
      if (error && socket.id === id) reconnect();
      done(reply);
    });
  }

  function sync(patience) {
    if (syncing && !patience) return;
    syncing = true;
    heardOf = 0;
    ask("sync", {}, function (reply) {
      syncing = false;
      if (!reply) return;
      if (!reply.ok) return turnedDown(reply, sync);
      link.version = reply.version;
      link.current = true;
      screen.view(reply);
      screen.away(reply.away);
      screen.trouble("");
      if (heardOf > link.version) sync();
    }, patience);
  }

  function behind(version) {
    heardOf = Math.max(heardOf, version);
    sync();
  }

  function lose(why) {
    link.current = false;
    if (!ended) screen.trouble(why);
  }

  function turnedDown(reply, again) {
    if (reply.status === 403 || reply.status === 404) {
      ended = true;
      link.current = false;
      socket.disconnect();
      return screen.gone(reply.refused.message);
    }
    lose(reply.refused.message);
    clearTimeout(retry);
    retry = setTimeout(function () { again(); }, RETRY_MS);
  }

  function reconnect() {
    if (!ended) socket.disconnect().connect();
  }

  /* A socket that slept may be dead without knowing it, and pings take many seconds to find that out. */
  function wake() {
    if (socket.connected) sync(PROBE_MS);
    else reconnect();
  }

  socket.on("connect", function () { sync(PATIENCE_MS); });
  socket.on("disconnect", function () { lose(OFFLINE); });
  socket.on("connect_error", function (error) {
    if (error.data) turnedDown(error.data, reconnect);
    else lose(OFFLINE);
  });
  socket.on("goodbye", function (reply) { turnedDown(reply, reconnect); });

  socket.on("change", function (message) {
    if (message.base === link.version) {
      link.version = message.version;
      screen.view(message);
    } else if (message.version > link.version) {
      behind(message.version);
    }
  });

  socket.on("pulse", function (pulse) {
    if (pulse.trouble) return lose(pulse.trouble);
    screen.away(pulse.away);
    if (!link.current || pulse.version !== link.version) behind(pulse.version);
  });

  window.addEventListener("online", wake);
  window.addEventListener("offline", wake);
  window.addEventListener("pageshow", function (event) { if (event.persisted) wake(); });
  document.addEventListener("visibilitychange", function () {
    if (document.hidden) return;
    wake();
    stayAwake();
  });

  var lastTick = Date.now();
  setInterval(function () {
    if (Date.now() - lastTick > PATIENCE_MS && !document.hidden) wake(); // it slept, and no event said so
    lastTick = Date.now();
  }, 500);

  function stayAwake() {
    // Never awaited: on some TVs the promise never settles.
    if ("wakeLock" in navigator) navigator.wakeLock.request("screen").catch(function () {});
  }

  stayAwake();
  return link;
};
