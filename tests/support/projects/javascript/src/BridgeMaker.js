const BridgeMaker = {
  makeBridge: (size, draw) => Array.from({ length: size }, () => "DU"[draw()]),
};

module.exports = BridgeMaker;
