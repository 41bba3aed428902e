package boj

import (
	"github.com/banrye/banrye/internal/catalog/state"
)

var (
	houseTemperature = state.Of("온도", "the temperatures")
	houseWarmed      = state.Of("온풍기가 한 번에 올리는 온도", "what the heaters add in one round").At("온풍기의 바람을 모두 계산한 뒤", "after the wind of every heater has been worked out")
	houseHeated      = houseTemperature.At("%d번째 반복, 온풍기에서 바람이 나온 뒤", "round %d, after the heaters have blown")
	houseMixed       = houseTemperature.At("%d번째 반복, 온도가 조절된 뒤", "round %d, after the air has mixed")
	houseCooled      = houseTemperature.At("%d번째 반복, 바깥쪽 칸이 식은 뒤", "round %d, after the outer cells have cooled")
)
