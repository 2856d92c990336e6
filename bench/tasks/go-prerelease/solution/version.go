// Package version orders version numbers.
package version

import "strings"

// Compare gives -1, 0 or 1 as a is older than, the same as or newer than b.
func Compare(a, b string) int {
	a, _, _ = strings.Cut(a, "+")
	b, _, _ = strings.Cut(b, "+")
	aCore, aPre, _ := strings.Cut(a, "-")
	bCore, bPre, _ := strings.Cut(b, "-")
	if order := compareLists(aCore, bCore); order != 0 {
		return order
	}
	if aPre == "" || bPre == "" {
		return sign(len(bPre) - len(aPre))
	}
	return compareLists(aPre, bPre)
}

func compareLists(a, b string) int {
	as, bs := strings.Split(a, "."), strings.Split(b, ".")
	for i := 0; i < len(as) && i < len(bs); i++ {
		if order := compareIdentifiers(as[i], bs[i]); order != 0 {
			return order
		}
	}
	return sign(len(as) - len(bs))
}

func compareIdentifiers(a, b string) int {
	aNumber, bNumber := strings.Trim(a, "0123456789") == "", strings.Trim(b, "0123456789") == ""
	switch {
	case aNumber && !bNumber:
		return -1
	case bNumber && !aNumber:
		return 1
	case aNumber && len(a) != len(b):
		return sign(len(a) - len(b))
	}
	return strings.Compare(a, b)
}

func sign(n int) int {
	switch {
	case n < 0:
		return -1
	case n > 0:
		return 1
	}
	return 0
}
