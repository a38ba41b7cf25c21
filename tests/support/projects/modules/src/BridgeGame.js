class BridgeGame {
  constructor(lanes) {
    this.bridge = lanes.join("");
    this.path = "";
    this.attempts = 1;
  }

  move(lane) {
    this.path += lane;
  }

  retry() {
    this.path = "";
    this.attempts += 1;
  }

  hasFallen() {
    return !this.bridge.startsWith(this.path);
  }

  isCrossed() {
    return this.path === this.bridge;
  }
}

export default BridgeGame;
