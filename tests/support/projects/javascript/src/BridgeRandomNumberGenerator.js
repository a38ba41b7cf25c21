const { Random } = require("@woowacourse/mission-utils");

const BridgeRandomNumberGenerator = {
  generate: () => Random.pickNumberInRange(0, 1),
};

module.exports = BridgeRandomNumberGenerator;
