package version

import "testing"

func TestNumbers(t *testing.T) {
	if Compare("1.9.0", "1.10.0") != -1 {
		t.Fatal("1.9.0 is older than 1.10.0")
	}
}
