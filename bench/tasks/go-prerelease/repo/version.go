// Package version orders version numbers.
package version

import (
	"strconv"
	"strings"
)

// Compare gives -1, 0 or 1 as a is older than, the same as or newer than b.
func Compare(a, b string) int {
	as, bs := strings.Split(a, "."), strings.Split(b, ".")
	for i := 0; i < 3; i++ {
		x, _ := strconv.Atoi(as[i])
		y, _ := strconv.Atoi(bs[i])
		if x < y {
			return -1
		}
		if x > y {
			return 1
		}
	}
	return 0
}
