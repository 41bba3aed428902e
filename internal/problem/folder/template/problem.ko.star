# 여기에 문제의 입력 형식을 적으면 banrye가 입력을 만들고, 검증하고, 줄입니다.
# 맞은 풀이를 correct.java, correct.cpp, correct.py 같은 이름으로,
# 문제의 예제를 sample.in과 sample.out으로 이 파일 옆에 두세요.
#
# 지금 적힌 것은 "정수 N개 중 최댓값 출력하기"입니다.

title = "최댓값"
time_limit = 2      # 초
memory_limit = 256  # MB

def input(r):
    n = r.int("N", 1, 1000)      # 1 이상 1000 이하의 정수
    r.end_line()
    r.ints("A", n, -1000, 1000)  # 한 줄에 정수 n개

# r로 쓸 수 있는 것들 (전체 목록은 docs/format.md):
#   r.word("S", "a-z", 1, 100)            1자 이상 100자 이하의 단어
#   r.choice("op", ["push", "pop"])       이 중 하나
#   r.grid("A", n, m, 0, 9)               n줄에 정수 m개씩
#   r.char_grid("map", n, m, ".#", border = "#")
#   r.repeat(m, lambda: (r.int("x", 1, n), r.int("y", 1, n)))   m줄
#   r.tree("edge", n)
#   r.graph("edge", n, m, connected = True)
#   r.require(a < b, "A는 B보다 작아야 함")
