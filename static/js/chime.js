/* Plays a few notes, given in hertz. Browsers stay silent until the page has had a tap or a key press. */
(function () {
  "use strict";

  var NOTE_SECONDS = 0.11;
  var audio;

  window.chime = function (notes) {
    if (!window.AudioContext) return;
    audio = audio || new AudioContext();
    audio.resume();
    notes.forEach(function (hertz, index) {
      var start = audio.currentTime + index * NOTE_SECONDS;
      var tone = audio.createOscillator();
      var volume = audio.createGain();
      tone.type = "triangle";
      tone.frequency.value = hertz;
      volume.gain.setValueAtTime(0.25, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
      tone.connect(volume);
      volume.connect(audio.destination);
      tone.start(start);
      tone.stop(start + 3 * NOTE_SECONDS);
    });
  };
})();
