package lru

import "testing"

func TestGet(t *testing.T) {
	cache := New(1)
	cache.Put("a", 1)
	if value, ok := cache.Get("a"); !ok || value != 1 {
		t.Fatal(value, ok)
	}
}
