import { Random } from "@woowacourse/mission-utils";

const BridgeRandomNumberGenerator = {
  generate: () => Random.pickNumberInRange(0, 1),
};

export default BridgeRandomNumberGenerator;
