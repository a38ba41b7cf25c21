// This file hands out the 0s and 1s that the checker chose for this game.
const marks = require("./marks");

const MOST_MARKED_DRAWS = 64;
const digits = process.env.BRIDGE_CROSSING_NUMBERS;
const isTraced = Boolean(process.env.BRIDGE_CROSSING_TRACED);
let drawn = 0;
let marked = 0;
let hasLength = false;

exports.next = () => Number(digits[drawn++ % digits.length]);

exports.markDraw = (withPlace = isTraced) => {
  if (marked++ < MOST_MARKED_DRAWS) {
    marks.say("draws", withPlace ? marks.here() : "");
  }
};

/** Starts the numbers afresh at each length, since a program may draw before it refuses one. */
exports.hear = (answer) => {
  if (!hasLength) {
    drawn = 0;
    hasLength = /^([3-9]|1[0-9]|20)$/.test(answer);
  }
};
