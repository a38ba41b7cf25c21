const BridgeMaker = {
  makeBridge: (size, draw) => Array.from({ length: size }, () => "DU"[draw()]),
};

export default BridgeMaker;
