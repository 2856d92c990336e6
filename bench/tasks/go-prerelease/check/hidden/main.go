package main

import "example.com/version"

func main() {
	ascending := []string{
		"1.9.0", "2.0.1-2", "2.0.1-10", "2.0.1-1a", "2.0.1-dev", "2.0.1-dev.9", "2.0.1-dev.12", "2.0.1-dev.x",
		"2.0.1-dev-b", "2.0.1-rc.1+linux", "2.0.1+build-7", "2.0.2-a", "2.0.10",
	}
	for i, a := range ascending {
		for _, b := range ascending[i+1:] {
			if version.Compare(a, b) != -1 || version.Compare(b, a) != 1 {
				panic(a + " is older than " + b)
			}
		}
	}
	if version.Compare("2.0.1-rc.1+a", "2.0.1-rc.1+b") != 0 {
		panic("build metadata does not count")
	}
}
