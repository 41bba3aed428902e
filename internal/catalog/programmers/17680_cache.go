package programmers

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type cityCache struct {
	size   int
	cities []string
	log    *state.Log
}

var (
	cacheTime   = state.Of("실행 시간의 합", "the total time")
	cacheLooked = cacheTime.At("%d번째 도시를 찾은 뒤", "after city %d has been looked up")
)

// totalTime keeps the cache as a list, the city that was used longest ago first. It costs O(n·cacheSize).
func (c cityCache) totalTime() (total int) {
	const hit, miss = 1, 5
	var cached []string
	for i, city := range c.cities {
		city = strings.ToLower(city)
		if at := slices.Index(cached, city); at >= 0 {
			total += hit
			cached = slices.Delete(cached, at, at+1)
		} else {
			total += miss
		}
		state.Number(c.log, cacheLooked, total, i+1)
		cached = append(cached, city)
		if len(cached) > c.size {
			cached = cached[1:]
		}
	}
	return total
}

func readCityCache(in format.Input) cityCache {
	return cityCache{in.Int("cacheSize", 0, 30), in.Words("city", in.Length("cities", 1, 100_000), "a-zA-Z", 1, 20), in.States()}
}

var _ = add(facts{Number: 17680, Title: "[1차] 캐시", Parameters: "cacheSize cities"}, readCityCache, cityCache.totalTime,
	trap.Narrowed("크기가 0인 캐시", "a cache of size 0", trap.Within("cacheSize", 0, 0), trap.Within("len(city)", 1, 1), trap.Within("city", 0, 1)),
	trap.Built("대소문자만 바꿔 되풀이되는 이름", "names that come again, in either case", buildRepeatedCities),
)

// buildRepeatedCities has a few more names than the cache holds, so that the order of eviction matters.
func buildRepeatedCities(d trap.Dice) []any {
	size := d.Size(1, 30)
	names := lists.Make(size+d.Between(1, 3), func(int) string { return d.Word("a-zA-Z", d.Between(1, 3)) })
	return []any{size, lists.Make(d.Size(2*size+2, 100_000), func(int) string {
		name := trap.Pick(d, names...)
		return trap.Pick(d, name, name, strings.ToLower(name), strings.ToUpper(name))
	})}
}
