ASK_RETRY = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)"


class InputView:
    @staticmethod
    def ask(question, answers):
        while (answer := input(f"{question}\n")) not in answers:
            print("[ERROR] 잘못된 입력입니다.")
        return answer

    @classmethod
    def read_bridge_size(cls):
        sizes = [str(size) for size in range(3, 21)]
        return int(cls.ask("다리의 길이를 입력해주세요.", sizes))

    @classmethod
    def read_moving(cls):
        return cls.ask("이동할 칸을 선택해주세요. (위: U, 아래: D)", ["U", "D"])

    @classmethod
    def read_game_command(cls):
        return cls.ask(ASK_RETRY, ["R", "Q"])


class OutputView:
    @staticmethod
    def print_map(game):
        for lane, other in ("UD", "DU"):
            cells = game.path.replace(lane, "O").replace(other, " ")
            if game.has_fallen() and cells.endswith("O"):
                cells = cells[:-1] + "X"
            print(f"[ {' | '.join(cells)} ]")
        print()

    @classmethod
    def print_result(cls, game):
        print("최종 게임 결과")
        cls.print_map(game)
        print("게임 성공 여부:", ["성공", "실패"][game.has_fallen()])
        print("총 시도한 횟수:", game.attempts)
